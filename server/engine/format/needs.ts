import type { Fields } from "../format/field.ts";
import type { Row } from "../format/game.ts";

/**
 * What code reads from a game's rules, so that `check` refuses rules that it could not play.
 * A field that is `optional` may be missing or empty. If it is there, it must be of its kind.
 */
export interface Needs {
  settings?: Fields;
  sheet?: Fields;
  derived?: Fields;
  tables?: Record<string, TableNeeds>;
  checks?: Record<string, CheckNeeds>;
}

export interface TableNeeds {
  /** A game may do without the whole table. */
  optional?: boolean;
  rows?: string[];
  columns?: Fields;
  /** The cell that a row must fill in although its column is optional, if it has not. */
  emptyCell?(row: Row): string | undefined;
}

export interface CheckNeeds {
  /** All that the code fills in, as dotted paths. The check can need no other input. */
  given: string[];
  /** The labelled values that the code reads, and `outcome`. */
  results?: Fields;
  /** Outcomes that the code looks for. */
  outcomes?: string[];
}
