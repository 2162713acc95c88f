import type { FormSchema } from "../rules/json-schema.ts";
import type { Part } from "./log.ts";

/** A resource or track. Where the viewer may not know the figures, there is only the word. */
export interface Bar {
  id: string;
  label: string;
  /** `harm` fills as things get worse, and `resource` empties. */
  kind: "harm" | "resource";
  value: number | null;
  max: number | null;
  word: string | null;
}

/** A condition, injury or boon on an actor. */
export interface Mark {
  id: string;
  label: string;
  tone: "bad" | "good" | "neutral";
  /** What it does, what caused it and how long it lasts. */
  detail: string;
}

export interface ActorView {
  id: string;
  side: string | null;
  /** The id of one of the board's bands. */
  band: string | null;
  /** Why it takes no part, such as "Dead". */
  out: string | null;
  bars: Bar[];
  conditions: Mark[];
  facts: { label: string; text: string }[];
}

/** All that one viewer sees of an encounter's state. */
export interface Board {
  /** In turn order. */
  actors: ActorView[];
  /** The places where actors stand, in a line. Empty in a game without positions. */
  bands: { id: string; label: string; description: string | null }[];
  /** What belongs to the scene rather than to an actor. */
  notes: { id: string; label: string; text: string }[];
}

/** Something that can be sent to `act`. */
export interface Option {
  action: string;
  label: string;
  description: string;
  /** What it uses up, such as "Major". */
  cost: string | null;
  form: FormSchema;
  /** Why it cannot be done now, or null. */
  blocked: string | null;
  /** `prompt` is the answer that the encounter waits for. `idle` is left off the screen. */
  prominence: "prompt" | "normal" | "idle";
  /** A manager must give an audit reason, as they must whenever they act for a player. */
  needs_reason?: boolean;
  /** Its chances can be asked for before it is done. */
  has_odds?: boolean;
}

/** How likely one result of an action is, from 0 to 1. */
export interface Chance {
  id: string;
  label: string;
  chance: number;
}

/** Someone whom the encounter waits for. Several may be awaited at once. */
export interface Awaited {
  /** The same for as long as the same wait lasts, so that the platform can time it. */
  key: string;
  /** Null means a manager. */
  actor_id: string | null;
  /** As a noun and as a verb: "defense", "choose a defense". Everyone can read these. */
  what: string;
  to: string;
  /** The actions that end this wait, whatever the others do meanwhile. */
  answers: string[];
  /** Play stops for it, although it is not their turn. */
  interrupts?: boolean;
  /** It can be answered with nobody there, once a time limit has passed. */
  has_default?: boolean;
}

/** The public facts that the platform steers by. */
export interface TurnStatus {
  round: number;
  /** Null where everyone acts at once, or in any order. */
  current_actor_id: string | null;
  awaited: Awaited[];
  /** Whose owners may advance, as a manager always may. Null where nothing advances. */
  advance: { label: string; blocked: string | null; actor_ids: string[] } | null;
  /** A sentence on what has begun and has no result yet, such as an attack. Empty if nothing has. */
  unsettled: Part[];
  /** Those who cannot leave without a manager's ruling on their fate. */
  dying: string[];
  /** A sentence on who has won, or null while that is undecided. */
  victory: Part[] | null;
  winners: string[] | null;
}
