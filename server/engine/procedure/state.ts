import type {
  LogEntry,
  Option,
  Part,
  Play,
  Setting,
  Sight,
  WordedResult,
  Words,
} from "../encounters/index.ts";
import { RuleError } from "../errors.ts";
import type { PastRoll } from "../follow-ups/offers.ts";
import type { Balances, Values } from "../values.ts";

export interface ActorRoll extends Omit<PastRoll, "results"> {
  results: WordedResult[];
  number: number;
  /** The sheet as it was before the roll. */
  before: Values;
}

export interface Intent {
  target_id: string | null;
  /** The input of the contest's move. */
  input: Values;
  /** The input of the defeat, or null where a win does no harm. */
  harm: Values | null;
  result?: { score: number; won: string; lost: string };
  /** It will not be re-rolled. */
  kept?: boolean;
}

/** Its sheets and inputs are sealed: each text in them is `Words`. */
export interface Actor {
  id: string;
  npc: boolean;
  author: string | null;
  side: string | null;
  joined: Values;
  sheet: Values;
  /** Groups of fields that changed together. Where this was not kept, all may have. */
  linked?: string[][];
  balances: Balances;
  /** Its latest roll, which follow-ups are about. */
  roll: ActorRoll | null;
  intent: Intent | null;
  /** Staff inputs for its next move that asks for them, such as a modifier. */
  terms: Values;
}

export interface Note {
  id: string;
  kind: string;
  /** Null while it is due. */
  text: Words | null;
  /** The roll that brought it, and whose that was. */
  cause: { roll: number; actor_id: string } | null;
}

export interface State {
  /** 0 before the start. */
  round: number;
  actors: Actor[];
  notes: Note[];
  /** This round's contests are rolled, and wait for re-rolls. */
  rolled: boolean;
  /** Contests won, by side. */
  wins: Record<string, number>;
  conclusion: { text: string; side: string | null } | null;
  last_number: number;
}

/** An encounter to look at. */
export interface Table extends Setting {
  state: State;
  /** Whose options are being listed, where a viewer is. */
  sees?: Sight;
}

/** An encounter in the middle of a step: its state is a copy, and is changed in place. */
export interface Session extends Table, Play {
  log: LogEntry[];
}

/** What a user sent for an option. */
export interface Given {
  input: Values;
  author: string | null;
}

/** An option, with what it does. */
export interface Deed extends Partial<Option> {
  action: string;
  label: string;
  form: Option["form"];
  run(session: Session, given: Given): void;
}

/** Copies what a step changes in place, and shares the rest, so that what is known of a sheet is kept. */
export function copyOf(state: State): State {
  const actors = state.actors.map(({ intent, roll, ...actor }) => ({
    ...actor,
    intent: intent && { ...intent, harm: intent.harm && { ...intent.harm } },
    roll: roll && { ...roll, taken: [...roll.taken] },
  }));
  const notes = state.notes.map((note) => ({ ...note }));
  return { ...state, actors, notes, wins: { ...state.wins } };
}

export function actorOf({ state }: Table, id: unknown): Actor {
  const actor = state.actors.find((each) => each.id === id);
  if (!actor) throw new RuleError("This encounter has no such actor.");
  return actor;
}

export function nextNumber({ state }: Session): number {
  state.last_number += 1;
  return state.last_number;
}

export function say({ state, log }: Session, kind: string, ...parts: Part[]): void {
  log.push({ kind, round: state.round, parts });
}

export function named({ id }: Actor): Part {
  return { actor_id: id };
}

/** What a user typed for `says`, as the end of a sentence. */
export function quoted({ input, author }: Given): Part[] {
  const text = typeof input.says === "string" ? input.says.trim() : "";
  return text ? [" “", { text, author }, "”"] : [];
}
