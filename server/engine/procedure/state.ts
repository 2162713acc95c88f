import type { Part, WordedResult, Words } from "../encounters/index.ts";
import type { PastRoll } from "../follow-ups/offers.ts";
import type { Balances, Values } from "../values.ts";
import type { Kept } from "./frame.ts";

// What an encounter stores. It is plain JSON, and each text that a user wrote is sealed as `Words`.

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
  result?: { score: number; won: string; lost: string } | undefined;
  /** It will not be re-rolled. */
  kept?: boolean;
}

/** A condition that a step applied. */
export interface AppliedCondition {
  id: string;
  kind: string;
  /** What its `apart_by` came to. */
  key?: string | undefined;
  source?: string | undefined;
  fields: Values;
  cause: Part[];
  round: number;
  /** The turn in which it began, which does not count toward its duration. */
  turn: number;
  turns_left?: number | undefined;
}

export interface Actor {
  id: string;
  npc: boolean;
  author: string | null;
  /** A declared side, or for a typed one the id of the first actor who typed it. */
  side: string | null;
  side_name?: Words | undefined;
  joined: Values;
  sheet: Values;
  /** Groups of fields that changed together. Where this was not kept, all may have. */
  linked?: string[][];
  balances: Balances;
  fields: Values;
  conditions: AppliedCondition[];
  /** By budget. */
  used: Record<string, number>;
  /** Its latest roll of a move, which follow-ups are about. */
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

/** Steps that wait at an `ask`. */
export interface Prompt {
  id: string;
  /** The id of the `ask`, which is also the action that answers it. */
  action: string;
  /** Who answers. Null means a manager. */
  actor_id: string | null;
  about: Part[];
  /** Whose steps they are, and what those have worked out. */
  me?: string | undefined;
  kept: Record<string, Kept>;
  cause: Part[];
}

export interface State {
  /** 0 before the start. */
  round: number;
  /** Counts every turn of the encounter. */
  turn: number;
  /** The actors who have the turn, and those who have had theirs this round. */
  current: string[];
  done: string[];
  /** In turn order. */
  actors: Actor[];
  /** The `shared` ones. */
  fields: Values;
  prompts: Prompt[];
  notes: Note[];
  /** This round's contests are rolled, and wait for re-rolls. */
  rolled: boolean;
  /** Contests won, by side. */
  wins: Record<string, number>;
  conclusion: { text: string; side: string | null } | null;
  /** The log has said who won. */
  decided: boolean;
  last_number: number;
}

export function emptyState(): State {
  return {
    round: 0,
    turn: 0,
    current: [],
    done: [],
    actors: [],
    fields: {},
    prompts: [],
    notes: [],
    rolled: false,
    wins: {},
    conclusion: null,
    decided: false,
    last_number: 0,
  };
}

/** Copies what is changed in place. Everything else is only ever replaced, and so can be shared. */
export function copyOf(state: State): State {
  return { ...state, actors: state.actors.map((actor) => ({ ...actor })) };
}
