import type { Dice } from "../dice.ts";
import type { SheetEdit } from "../edits.ts";
import type { Game } from "../format/game.ts";
import type { CharacterState } from "../sheet/standing.ts";
import type { Values } from "../values.ts";
import type { Risk } from "./risk.ts";
import type { SeesSecret } from "./secrets.ts";

/** What stays the same throughout an encounter. */
export interface Setting {
  game: Game;
  risk: Risk;
  nameOf(actorId: string): string;
  /** What the one who looks or acts may know. Without it, everything. */
  sees?: SeesSecret | undefined;
  /** Nobody will read the log, as in a simulation, so nothing is worded or traced. */
  unwatched?: boolean;
}

export interface Play extends Setting {
  dice: Dice;
}

export interface Entrant extends CharacterState {
  id: string;
  /** Its numbers are the staff's secret. */
  npc: boolean;
  /** The user whose words the sheet and the input hold. */
  author: string | null;
  /** What was given for `joinForm`. */
  input: Values;
}

export interface Command {
  /** Null for a manager's tool. */
  actor_id: string | null;
  action: string;
  /** What was given for the option's form. */
  input: Values;
  author: string | null;
}

export type Fate = "stable" | "dead";

export interface Departure {
  /** The character as it stands now, which may not be as it joined. */
  character: CharacterState;
  /** The number of the day in the game's time zone. */
  today: number;
  newId(): string;
  /** Where nobody may die: as much of these edits as the character survives. */
  survivable?: ((edits: SheetEdit[]) => SheetEdit[]) | undefined;
}

export interface WriteBack {
  edits: SheetEdit[];
  dead: boolean;
  /** Something was left out, because the sheet no longer holds its price. */
  unpaid?: boolean;
}
