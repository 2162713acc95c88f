import type { Chance, LogEntry, Option, Part, Play, Secret, Setting } from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { Values } from "../values.ts";
import type { PlayRules } from "./compile/rules.ts";
import type { Actor, State } from "./state.ts";

/** An encounter to look at. */
export interface Stage extends Setting {
  rules: PlayRules;
  state: State;
}

/** An encounter in the middle of a request. Its state is a copy, and is changed in place. */
export interface LiveStage extends Stage, Play {
  log: LogEntry[];
  /** False once a die is drawn, and in what happens by itself. */
  mayRefuse: boolean;
  /** How many of the rules' steps this request has taken. */
  steps: number;
  /** Where only odds are wanted: gathers those of the first roll, and all that they rest on. */
  foresight?: { chances: Chance[]; secrets: Secret[]; answer?: string } | undefined;
}

/** What a user sent for an option. */
export interface Given {
  input: Values;
  author: string | null;
}

/** Something that can be sent to `act`. */
export interface Playable {
  action: string;
  /** A reason against it that is quick to find. `run` refuses for any other. */
  blocked?: string | null;
  /** Builds its form, which acting does not need. */
  show(): Pick<Option, "label" | "form"> & Partial<Option>;
  run(live: LiveStage, given: Given): void;
}

export const AWAITS_CONTESTS = "This round's contests are rolled, and must be settled first.";

export function actorOf({ state }: Stage, id: unknown): Actor {
  for (const actor of state.actors) if (actor.id === id) return actor;
  throw new RuleError("This encounter has no such actor.");
}

/** An actor on no side is a team of one. */
export function teamOf({ side, id }: Actor): string {
  return side ?? id;
}

export function nextNumber({ state }: LiveStage): number {
  state.last_number += 1;
  return state.last_number;
}

export function say({ state, log }: LiveStage, kind: string, ...parts: Part[]): void {
  log.push({ kind, round: state.round, parts });
}

export function named({ id }: Actor): Part {
  return { actor_id: id };
}

export function refuseField(field: string | null, message: string): never {
  throw new RuleError([{ rule: "input", field, message }]);
}

/** What a user typed for `says`, as the end of a sentence. */
export function quoted({ input, author }: Given): Part[] {
  const text = typeof input.says === "string" ? input.says.trim() : "";
  return text ? [" “", { text, author }, "”"] : [];
}
