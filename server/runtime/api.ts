import type { FormSchema } from "../engine/rules/json-schema.ts";
import type { Permission, Role } from "../engine/rules/platform.ts";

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
  method: "POST" | "PUT" | "DELETE";
  /** Under `/api`, such as `/users/{id}/set_role`. An action on many takes `ids` in its body. */
  path: string;
  /** Whether the viewer's role may do it at all. */
  permitted: boolean;
  input: FormSchema;
  /** `first`: the console shows the preview before it commits. `never`: the action draws dice. */
  preview: "first" | "optional" | "never";
  tone: "primary" | "normal" | "danger";
}

const METHODS: Record<string, ActionDescription["method"]> = {
  create: "POST",
  update: "PUT",
  delete: "DELETE",
};

/** `create`, `update` and `delete` are the resource's POST, PUT and DELETE. */
export function routeOfAction(
  resource: string,
  name: string,
  onOneRecord: boolean,
): Pick<ActionDescription, "method" | "path"> {
  const method = METHODS[name];
  const base = onOneRecord ? `/${resource}/{id}` : `/${resource}`;
  return method ? { method, path: base } : { method: "POST", path: `${base}/${name}` };
}

/** How long the server remembers an `Idempotency-Key`. */
export const KEY_LIFETIME_MS = 30 * 24 * 3_600_000;

/** The `type` of the refusal of a key that has already been used, with success, for something else. */
export const KEY_USED = "/problems/key-used";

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
  links?: ProblemLink[];
}

/** Something that stands in the way of a request, and its route in the console. */
export interface ProblemLink {
  label: string;
  link: string;
}

/** `GET /api/me`. */
export interface Me {
  id: string;
  name: string;
  role: Role;
  role_label: string;
  permissions: Permission[];
  /** The live rules, so that the console knows when to fetch them again. */
  rules_hash: string;
}

/** A link or token, shown once beside the record that an action answers with. */
export interface OneTimeSecret {
  /** Null when the request was a repeat: only its hash is kept. */
  secret: string | null;
}

/** One entry of `GET /api/dashboard`: something that waits for the viewer. */
export interface WaitingItem {
  key: string;
  label: string;
  detail?: string;
  count?: number;
  /** The ids of the games, or kinds of group, that it is about. */
  games?: string[];
  /** When it began to wait. */
  since?: string;
  /** The console's route, such as `/applications`. */
  link: string;
  tone?: "normal" | "warning";
}
