import Type, { type Static, type TObject } from "typebox";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { Db } from "../../store/index.ts";
import type { ActionDescription } from "../api.ts";
import type { Line, Target } from "../audit/changes.ts";
import type { Context, Dice } from "../context.ts";
import type { Session } from "../credentials.ts";
import type { Resource, Subject } from "../read/resource.ts";
import type { Access, Viewer } from "../viewer.ts";

export interface WriteContext extends Context {
  tx: Db;
  actor: Viewer;
  /** Drawing in a preview refuses it. An action that always draws declares `preview: "never"`. */
  dice: Dice;
  /** Where the caller reaches the console, for links. */
  origin: string;
  /** Notes what changed. The same lines are the preview and the audit entry. */
  record(target: Target, ...lines: Line[]): void;
  /** Refuses if the actor is this user, unless an Owner; then the audit entry says so. */
  dealWith(ownerId: string | null): void;
  /** Runs before the answer and outside the transaction. A failure is logged, not answered. */
  afterCommit(work: () => Promise<void>): void;
}

export interface Outcome {
  /** The record to answer with, if it is not the subject. */
  id?: string | number;
  /** Counts and ids to answer beside the record. Kept unfiltered for repeats: nothing private. */
  extra?: object;
  /** A link or token: answered once, and stored nowhere. */
  secret?: string;
  /** Signs the caller in as this user, who becomes the audit entry's actor. */
  session?: Session;
}

/** Why an action cannot be done now. Text is a 409, the wrong state; `forbidden` is a 403. */
export type Block = string | { forbidden: string } | null | undefined;

/** Judged for every row of a list too, so it has no database: the resource's `load` fetches. */
export interface Situation<Row> {
  subject: Row;
  actor: Viewer;
  rules: RuleSet;
  now: string;
}

interface Common<Input extends TObject, Prepared> {
  /** `create`, `update` and `delete` are the resource's POST, PUT and DELETE. */
  name: string;
  label: string;
  description: string;
  permission: Access;
  input?: Input;
  /** The form to draw, where its labels or choices come from the rules. */
  form?(rules: RuleSet, viewer: Viewer): FormSchema;
  tone?: ActionDescription["tone"];
  preview?: ActionDescription["preview"];
  /** Also takes a `text/csv` body, as the input `csv`. The query string gives any other input. */
  acceptsCsv?: boolean;
  /** Off only for what is nobody's history, such as marking a notice read. */
  audited?: boolean;
  /** Of the whole audit entry. By default it is `staff_only` when all of its changes are. */
  visibility?: Visibility;
  /** Slow work, such as hashing a password, done before taking the writer's turn. */
  prepare?(context: Context & { input: Static<Input> }): Promise<Prepared>;
}

interface OnRecords<Row extends Subject> {
  resource: Resource<Row>;
  /** Whose action it is, beyond the permission. Others get no button, and a 403. */
  offeredTo?(situation: Situation<Row>): boolean;
  /** The users for whom this would be self-dealing. */
  interested?(subject: Row): readonly (string | null)[];
  blockedBy?(situation: Situation<Row>): Block;
  /** For `update`: fields of the record that may be sent back, but not changed. */
  mechanics?: readonly string[];
  /** For `update`: what other actions answer beside the record, and so may be sent back with it. */
  ignores?: readonly string[];
  /** Leaves `version` alone, so that it neither stales a form nor betrays a hidden change. */
  keepsVersion?: boolean;
  /** Whether a request made at an older version still means what it did. Its input is unchecked. */
  stillCurrent?(subject: Row, version: number, input: Record<string, unknown>): boolean;
}

type Given<Input extends TObject, Prepared> = WriteContext & {
  input: Static<Input>;
  prepared: Prepared;
};

// biome-ignore lint/suspicious/noConfusingVoidType: most actions return nothing
type Result = Promise<Outcome | void>;

interface OnOne<Row extends Subject, Input extends TObject, Prepared>
  extends Common<Input, Prepared>,
    OnRecords<Row> {
  subject?: "one";
  run(context: Given<Input, Prepared> & { subject: Row }): Result;
}

interface OnMany<Row extends Subject, Input extends TObject, Prepared>
  extends Common<Input, Prepared>,
    OnRecords<Row> {
  /** The body names them in `ids`. One that is blocked refuses them all. */
  subject: "many";
  run(context: Given<Input, Prepared> & { subjects: Row[] }): Result;
}

interface OnNone<Input extends TObject, Prepared> extends Common<Input, Prepared> {
  subject: "none";
  /** A name alone is for routes that belong to no resource. */
  resource: Resource | string;
  run(context: Given<Input, Prepared>): Result;
}

export interface Action extends Common<TObject, unknown>, Omit<OnRecords<Subject>, "resource"> {
  subject: ActionDescription["subject"];
  resource: Resource | undefined;
  resourceName: string;
  input: TObject;
  method: ActionDescription["method"];
  path: string;
  run(context: Given<TObject, unknown> & { subject?: Subject; subjects?: Subject[] }): Result;
}

const METHODS: Record<string, Action["method"]> = {
  create: "POST",
  update: "PUT",
  delete: "DELETE",
};

export function defineAction<Input extends TObject, Prepared>(
  spec: OnNone<Input, Prepared>,
): Action;
export function defineAction<Row extends Subject, Input extends TObject, Prepared>(
  spec: OnMany<Row, Input, Prepared>,
): Action;
export function defineAction<Row extends Subject, Input extends TObject, Prepared>(
  spec: OnOne<Row, Input, Prepared>,
): Action;
export function defineAction(
  spec:
    | OnNone<TObject, unknown>
    | OnMany<Subject, TObject, unknown>
    | OnOne<Subject, TObject, unknown>,
): Action {
  const { resource, name, subject = "one" } = spec;
  const resourceName = typeof resource === "string" ? resource : resource.name;
  const method = METHODS[name];
  const base = subject === "one" ? `/${resourceName}/{id}` : `/${resourceName}`;
  return {
    ...spec,
    subject,
    resource: typeof resource === "string" ? undefined : resource,
    resourceName,
    input: spec.input ?? Type.Object({}),
    method: method ?? "POST",
    path: method ? base : `${base}/${name}`,
  };
}
