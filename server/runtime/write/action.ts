import Type, { type Static, type TObject } from "typebox";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import type { Visibility } from "../../engine/rules/platform.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { Db } from "../../store/index.ts";
import { type ActionDescription, type OneTimeSecret, routeOfAction } from "../api.ts";
import type { Line, Target } from "../audit/changes.ts";
import type { Context, Dice } from "../context.ts";
import type { Session } from "../credentials.ts";
import type { NoInput } from "../input/fields.ts";
import type { AnyRecord, Resource, Subject } from "../read/resource.ts";
import type { Access, Viewer } from "../viewer.ts";

export interface WriteContext extends Context {
  tx: Db;
  /** Drawing in a preview refuses it. An action that always draws declares `preview: "never"`. */
  dice: Dice;
  /** It will be rolled back, so dice of its own must not be drawn either. */
  isPreview: boolean;
  /** Where the caller reaches the console, for links. */
  origin: string;
  /** Notes what changed. The same lines are the preview and the audit entry. */
  record(target: Target, ...lines: Line[]): void;
  /** Refuses if the viewer is this user, unless an Owner; then the audit entry says so. */
  dealWith(ownerId: string | null): void;
  /** Runs before the answer and outside the transaction. A failure is logged, not answered. */
  afterCommit(work: () => Promise<void>): void;
}

export interface ActionResult {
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
  viewer: Viewer;
  rules: RuleSet;
  now: string;
}

interface Common<Name extends string, Input extends TObject, Prepared> {
  /** `create`, `update` and `delete` are the resource's POST, PUT and DELETE. */
  name: Name;
  label: string;
  description: string;
  permission: Access;
  input?: Input;
  /** The form to draw, where its labels or choices come from the rules. */
  form?(rules: RuleSet, viewer: Viewer): FormSchema;
  tone?: ActionDescription["tone"];
  preview?: ActionDescription["preview"];
  /** Also takes a CSV or .xlsx body, as the input `csv`. The query string gives any other input. */
  acceptsCsv?: boolean;
  /** Off only for what is nobody's history, such as marking a notice read. */
  audited?: boolean;
  /** Of the whole audit entry. By default it is `staff_only` when all of its changes are. */
  visibility?: Visibility;
  /** Slow work, such as hashing a password, done before taking the writer's turn. */
  prepare?(context: Context & { input: Static<Input>; id: string }): Promise<Prepared>;
}

interface OnRecords<Row extends Subject> {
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
type Result = ActionResult | void;

type RowOf<Of> = Of extends Resource<infer Row> ? Row : never;

interface OnOne<Of, Name extends string, Input extends TObject, Prepared, Out>
  extends Common<Name, Input, Prepared>,
    OnRecords<RowOf<Of>> {
  resource: Of;
  subject?: "one";
  run(context: Given<Input, Prepared> & { subject: RowOf<Of> }): Promise<Out>;
}

interface OnMany<Of, Name extends string, Input extends TObject, Prepared, Out>
  extends Common<Name, Input, Prepared>,
    OnRecords<RowOf<Of>> {
  resource: Of;
  /** The body names them in `ids`. One that is blocked refuses them all. */
  subject: "many";
  run(context: Given<Input, Prepared> & { subjects: RowOf<Of>[] }): Promise<Out>;
}

interface OnNone<Of, Name extends string, Input extends TObject, Prepared, Out>
  extends Common<Name, Input, Prepared> {
  subject: "none";
  /** A name alone is for routes that belong to no resource. */
  resource: Of;
  run(context: Given<Input, Prepared>): Promise<Out>;
}

/** An action as its caller sees it. The console's types are made from these. */
export interface ActionCall {
  resource: string;
  name: string;
  input: unknown;
  answer: unknown;
}

export interface Action<Call extends ActionCall = ActionCall>
  extends Common<string, TObject, unknown>,
    OnRecords<Subject> {
  subject: ActionDescription["subject"];
  resource: Resource | undefined;
  resourceName: string;
  input: TObject;
  method: ActionDescription["method"];
  path: string;
  run(
    context: Given<TObject, unknown> & { subject?: Subject; subjects?: Subject[] },
  ): Promise<Result>;
  /** For the type checker alone. */
  call?: Call;
}

type RecordOf<Of> = Of extends Resource<Subject, infer Api> ? Api : object;

type AnswerOf<Of, Out> = RecordOf<Of> &
  ([Out] extends [{ extra: infer Extra }] ? Extra : unknown) &
  ([Out] extends [{ secret: string }] ? OneTimeSecret : unknown);

type Declared<Of, Name extends string, Input extends TObject, Answer> = NoInfer<
  Action<{
    resource: Of extends Resource<Subject, AnyRecord, infer Route> ? Route : Of & string;
    name: Name;
    input: Static<Input>;
    answer: Answer;
  }>
>;

export function defineAction<
  Of extends Resource | string,
  Name extends string,
  Prepared,
  Out extends Result,
  Input extends TObject = NoInput,
>(spec: OnNone<Of, Name, Input, Prepared, Out>): Declared<Of, Name, Input, AnswerOf<Of, Out>>;
export function defineAction<
  Of extends Resource,
  Name extends string,
  Prepared,
  Input extends TObject = NoInput,
>(spec: OnMany<Of, Name, Input, Prepared, Result>): Declared<Of, Name, Input, RecordOf<Of>[]>;
export function defineAction<
  Of extends Resource,
  Name extends string,
  Prepared,
  Out extends Result,
  Input extends TObject = NoInput,
>(spec: OnOne<Of, Name, Input, Prepared, Out>): Declared<Of, Name, Input, AnswerOf<Of, Out>>;
export function defineAction(
  spec:
    | OnNone<Resource | string, string, TObject, unknown, Result>
    | OnMany<Resource, string, TObject, unknown, Result>
    | OnOne<Resource, string, TObject, unknown, Result>,
): Action {
  const { resource, name, subject = "one" } = spec;
  const resourceName = typeof resource === "string" ? resource : resource.name;
  return {
    ...spec,
    subject,
    resource: typeof resource === "string" ? undefined : resource,
    resourceName,
    input: spec.input ?? Type.Object({}),
    ...routeOfAction(resourceName, name, subject === "one"),
  };
}
