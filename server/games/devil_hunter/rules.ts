import type { Columns, Row } from "../../../generated/devil_hunter/types.ts";
import { type Game, mapEntries, RuleError, rowsOf } from "../../engine/index.ts";

export type RowOf<Table extends keyof Columns> = Row & Columns[Table];

const filledTables = new WeakMap<object[], object[]>();

/** With each column's default in its empty cells, as formulas read them. */
function filledRows(game: Game, table: string): object[] {
  const written = rowsOf(game, table);
  const known = filledTables.get(written);
  if (known) return known;
  const { columns } = game.tables.find(({ id }) => id === table) ?? {};
  const defaults = mapEntries(columns, (column) => column.default);
  const filled = written.map((each) => ({ ...defaults, ...each }));
  filledTables.set(written, filled);
  return filled;
}

export function rows<Table extends keyof Columns>(game: Game, table: Table): RowOf<Table>[] {
  return filledRows(game, table) as RowOf<Table>[];
}

/** The rows that can be chosen today. */
export function offered<Table extends keyof Columns>(game: Game, table: Table): RowOf<Table>[] {
  return rows(game, table).filter((each) => !each.retired);
}

export function row<Table extends keyof Columns>(
  game: Game,
  table: Table,
  id: string,
): RowOf<Table> {
  const found = rows(game, table).find((each) => each.id === id);
  if (!found) throw new RuleError(`This encounter's rules have no "${id}" among their ${table}.`);
  return found;
}

export const SETTINGS = [
  "overwhelm_step",
  "move_bands",
  "guard_bonus",
  "assist_bonus",
  "max_assist",
] as const;

/** Rules that an earlier release published can lack a setting. A fight keeps them, so it must not start. */
export function requireSettings(game: Game): void {
  for (const id of SETTINGS) setting(game, id);
}

export function setting(game: Game, id: (typeof SETTINGS)[number]): number {
  const value = game.settings.find((each) => each.id === id)?.value;
  if (typeof value !== "number")
    throw new RuleError(`A fight needs a number for "${id}" in settings.`);
  return value;
}

/** Where a band stands on the line, and so also how many bands a range spans. */
export function position(game: Game, band: string): number {
  return rows(game, "ranges").indexOf(row(game, "ranges", band));
}

export function bandsApart(game: Game, one: string, other: string): number {
  return Math.abs(position(game, one) - position(game, other));
}
