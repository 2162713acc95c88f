import { nearest } from "../nearest.ts";
import type { Table } from "./types.ts";

/** Something wrong with the rules themselves, found before they run. */
export class Mistake extends Error {
  /** The word to point at. */
  readonly near: string | undefined;
  readonly suggestion: string | undefined;

  constructor(message: string, near?: string, suggestion?: string) {
    super(message);
    this.near = near;
    this.suggestion = suggestion;
  }
}

/** Follows from a mistake that is reported where it was made. */
export class FollowOnMistake extends Error {}

export function unknownName(message: string, name: string, known: Iterable<string>): Mistake {
  return new Mistake(message, name, nearest(name, known));
}

export function requireRow(table: Table, id: string): void {
  if (!table.byId.has(id)) {
    throw unknownName(`The table ${table.id} has no row "${id}".`, id, table.byId.keys());
  }
}
