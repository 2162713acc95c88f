import type { Dice } from "../dice.ts";
import type { Game } from "../format/game.ts";
import type { FormSchema } from "../rules/json-schema.ts";
import type { SheetEdit } from "../sheet/edits.ts";
import type { CharacterState } from "../sheet/standing.ts";
import type { Values } from "../values.ts";
import type { Chance, Option, Standing } from "./board.ts";
import type { LogEntry } from "./log.ts";
import type { Risk } from "./risk.ts";
import type { Sight } from "./secrets.ts";
import type { WholeBoard } from "./whole-board.ts";

/** What stays the same throughout an encounter. */
export interface Setting {
  game: Game;
  risk: Risk;
  nameOf(actorId: string): string;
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

export interface Step<State> {
  state: State;
  log: LogEntry[];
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

/**
 * A game's turn procedure. Every method is pure, and its state is plain JSON that holds users' text
 * only as `Words`. A refusal is a `RuleError`, thrown before any die is drawn. The platform decides
 * who may speak for an actor, and holds each input to the form that was offered.
 */
export interface Procedure<State = unknown> {
  game: string;
  /** The fields of a sheet that `writeBack` can change. Without this, any of them. */
  lastingFields?: readonly string[];
  /** `staff` adds the fields that only a manager fills in. */
  joinForm(game: Game, staff: boolean): FormSchema;
  /** An encounter with nobody in it. */
  open(game: Game): State;
  /** Before the start this draws no dice, and is repeated whenever the draft changes. */
  join(state: State, entrant: Entrant, play: Play): Step<State>;
  start(state: State, play: Play): Step<State>;
  act(state: State, command: Command, play: Play): Step<State>;
  advance(state: State, play: Play): Step<State>;
  /** Before these actors leave: finishes what has been rolled for them, and calls off the rest. */
  windUp(state: State, actorIds: string[], play: Play): Step<State>;
  /** A manager's ruling on one of the `dying`. Like `windUp` and `remove`, it draws no dice. */
  settle(state: State, actorId: string, fate: Fate, play: Play): Step<State>;
  remove(state: State, actorId: string, play: Play): Step<State>;
  /** Where the risk does not make harm last, this needs the owner's consent, and gives only harm. */
  writeBack(state: State, actorId: string, departure: Departure, setting: Setting): WriteBack;

  standing(state: State, setting: Setting): Standing;
  board(state: State, setting: Setting): WholeBoard;
  /** An actor's actions, or with null a manager's tools. */
  options(state: State, actorId: string | null, sees: Sight, setting: Setting): Option[];
  /** The chances of a command whose option `has_odds`. None that rest on a secret. */
  odds?(state: State, command: Command, sees: Sight, setting: Setting): Chance[];
}

/** A procedure in TypeScript, which also says how it is played with nobody at the table. */
export interface GameProcedure<State = unknown> extends Procedure<State> {
  /** A plain, legal next step. */
  suggest(state: State, setting: Setting): Command | "advance";
}
