// Secrecy follows the data. Each hidden value that a formula reads is noted in its frame, and the
// result is then for those who may know all of them.

import type { Part, Secret } from "../encounters/index.ts";
import { orRefusal, RuleError } from "../errors.ts";
import { strictest } from "../fields/visibility.ts";
import { type Env, present } from "../formula/env.ts";
import { type Expr, fact } from "../formula/expr.ts";
import type { ValueType } from "../formula/types.ts";
import type { Visibility } from "../rules/platform.ts";
import { member, type Value } from "../values.ts";
import { mapText, mayHoldText, sealValue } from "./seal.ts";
import type { LiveStage, Stage } from "./stage.ts";

/** A value that has been worked out, with what it rests on. Its text is sealed. */
export interface Kept {
  value: Value;
  secrets?: Secret[] | undefined;
}

/** What an encounter's formulas are run in. */
export interface Frame<On extends Stage = Stage> extends Env {
  stage: On;
  me: string | undefined;
  /** By name, such as `input.target`. */
  kept: Record<string, Kept>;
  /** What a condition that begins now is put down to. */
  cause: Part[];
  /** Who wrote the text that was read last, if a user did. */
  author?: string | null | undefined;
  /** For a form: entries that its viewer cannot see are not there. */
  isForm: boolean;
  isMuted: boolean;
}

export type LiveFrame = Frame<LiveStage>;

/** How a formula's `reads` name its actor, that actor's own `fields`, and all else in the encounter. */
export const [ME, FIELDS, OUTSIDE] = ["me", "fields", "outside"];

export function frameOf<On extends Stage>(
  stage: On,
  me: string | undefined,
  kept: Frame["kept"] = {},
  cause: Part[] = [],
): Frame<On> {
  return {
    steps: 0,
    secrets: undefined,
    author: undefined,
    stage,
    me,
    kept,
    cause,
    isForm: false,
    isMuted: false,
  };
}

/** A formula's part that reads the frame. */
export function reading(type: ValueType, path: string, read: (frame: Frame) => Value): Expr {
  return fact(type, path, read as Expr["run"]);
}

export function noteSecret({ secrets }: Frame, actor_id: string, visibility: Visibility): void {
  if (!secrets || visibility === "public") return;
  const isNoted = secrets.some(
    (each) => each.actor_id === actor_id && each.visibility === visibility,
  );
  if (!isNoted) secrets.push({ actor_id, visibility });
}

export function noteSecrets(frame: Frame, secrets: Secret[] = []): void {
  for (const { actor_id, visibility } of secrets) noteSecret(frame, actor_id, visibility);
}

/** A value with its text as formulas read it. */
export function opened(frame: Frame, type: ValueType, sealed: Value): Value {
  return mapText(type, sealed, (words) => {
    if (typeof words === "string") return words;
    frame.author = (member(words, "author") as string | undefined) ?? null;
    return member(words, "text");
  });
}

/** Runs a formula, and gives what it rested on. `frame.author` then says whose text it may be. */
export function trace({ run }: Pick<Expr, "run">, frame: Frame): Kept {
  if (frame.stage.unwatched) return { value: run(frame) };
  const outer = frame.secrets;
  const secrets: Secret[] = [];
  frame.secrets = secrets;
  frame.author = undefined;
  try {
    const value = run(frame);
    return secrets.length > 0 ? { value, secrets } : { value };
  } finally {
    frame.secrets = outer;
  }
}

export function keep(expr: Expr, frame: Frame): Kept {
  const kept = trace(expr, frame);
  if (frame.author === undefined) return kept;
  return { ...kept, value: sealValue(expr.type, kept.value, frame.author) };
}

/** Reads what was kept under this name. */
export function keptValue(name: string, type: ValueType): Expr {
  const isText = mayHoldText(type);
  return reading(type, name, (frame) => {
    const kept = frame.kept[name];
    if (frame.secrets) noteSecrets(frame, kept?.secrets);
    return present(isText ? opened(frame, type, kept?.value) : kept?.value, type, name);
  });
}

/** Whether the stage's viewer may know it. */
export function isKnown({ sees }: Stage, { secrets }: Pick<Kept, "secrets">): boolean {
  return !sees || !secrets || secrets.every(sees);
}

/** What rests on the secrets of two actors is for staff alone. */
export function asOneSecret(secrets: Secret[] = []): Secret {
  const { actor_id = "" } = secrets[0] ?? {};
  const isShared = secrets.some((secret) => secret.actor_id !== actor_id);
  const visibility = strictest(secrets.map((secret) => secret.visibility));
  return { actor_id, visibility: isShared ? "staff_only" : visibility };
}

/** For what is only shown: a formula that cannot be worked out must not hide the whole encounter. */
export function orElse<Result>(work: () => Result, instead: Result): Result {
  const result = orRefusal(work);
  return result instanceof RuleError ? instead : result;
}
