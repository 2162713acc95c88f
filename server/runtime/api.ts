import type { FormSchema } from "../engine/rules/json-schema.ts";

/** Something that this viewer may do to a record. */
export interface ActionOffer {
  name: string;
  label: string;
  /** Why it cannot be done now, or null. */
  blocked: string | null;
}

export interface ApiRecord<Id extends string | number = string> {
  id: Id;
  actions: ActionOffer[];
}

/** One entry of `GET /api/actions`: what the console needs to draw an action's dialog. */
export interface ActionDescription {
  resource: string;
  name: string;
  label: string;
  description: string;
  subject: "none" | "one" | "many";
  input: FormSchema;
  /** `first`: the console shows the preview before it commits. `never`: the action draws dice. */
  preview: "first" | "optional" | "never";
  tone: "primary" | "normal" | "danger";
}

/** One line of a preview or of an audit entry, in words that people read. */
export interface Change {
  resource: string;
  record_id: string | number;
  /** The record's name, such as a character's. */
  subject: string;
  label: string;
  before: string | number | null;
  after: string | number | null;
}

export interface Preview {
  changes: Change[];
}

/** An RFC 9457 problem, with the two members that react-admin reads. */
export interface ProblemBody {
  type: string;
  title: string;
  status: number;
  detail: string;
  message: string;
  errors?: Record<string, string>;
}
