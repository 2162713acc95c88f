import { type FieldContext, fieldType } from "./fields/field-type.ts";
import { VISIBILITY_TABLE } from "./fields/visibility.ts";
import type { Game, RuleRow } from "./format/game.ts";
import { constant, type Expr } from "./formula/expr.ts";
import { unknownName } from "./formula/mistake.ts";
import type { Scope } from "./formula/scope.ts";
import type { Site } from "./formula/site.ts";
import { FLAG, NUMBER, optional, type RuleTable, TEXT, type ValueType } from "./formula/types.ts";
import type { Visibility } from "./rules/platform.ts";

const VISIBILITY_ROWS: (RuleRow & { id: Visibility })[] = [
  { id: "public", label: "Everyone" },
  { id: "owner_and_staff", label: "Its owner and staff" },
  { id: "staff_only", label: "Staff only" },
];

export function createTable(id: string, label: string, source: RuleRow[]): RuleTable {
  const rows = source.map((row, position) => ({ ...row, position }));
  return {
    id,
    label,
    rows,
    byId: new Map(rows.map((row) => [row.id, row])),
    columns: { id: TEXT, label: TEXT, description: optional(TEXT), position: NUMBER },
    bands: false,
    members: [],
  };
}

export function createTables(game: Game, site: Site): Map<string, RuleTable> {
  const tables = new Map<string, RuleTable>();
  for (const { id, label, union, bands } of game.tables) {
    const rows = union ? unionRows(game, union, site.at(id, "union")) : (game.rows[id] ?? []);
    tables.set(id, {
      ...createTable(id, label, rows),
      bands: bands === true,
      members: union ?? [],
    });
  }
  if (tables.has(VISIBILITY_TABLE)) site.at(VISIBILITY_TABLE).report("This table is built in.");
  return tables.set(VISIBILITY_TABLE, createTable(VISIBILITY_TABLE, "Visibility", VISIBILITY_ROWS));
}

/** Done once all tables exist, since a column may draw from any of them. */
export function declareColumns(game: Game, context: FieldContext, site: Site): void {
  for (const shape of game.tables) {
    const columns = context.tables.get(shape.id)?.columns ?? {};
    if (shape.bands) Object.assign(columns, { from: optional(NUMBER), to: optional(NUMBER) });
    for (const [name, field] of Object.entries(shape.columns ?? {})) {
      const at = site.at(shape.id, "columns", name);
      if (Object.hasOwn(columns, name)) at.report(`Every row of this table has "${name}" already.`);
      else columns[name] = fieldType(field, context, at);
    }
  }
}

function unionRows(game: Game, members: string[], site: Site): RuleRow[] {
  const rows = new Map<string, RuleRow>();
  for (const [index, id] of members.entries()) {
    if (!Object.hasOwn(game.rows, id)) {
      site.at(index).report(unknownName(`There is no table "${id}".`, id, Object.keys(game.rows)));
      continue;
    }
    for (const row of game.rows[id] ?? []) {
      if (rows.has(row.id)) site.at(index).report(`Two of these tables have a row "${row.id}".`);
      rows.set(row.id, row);
    }
  }
  return [...rows.values()];
}

/** What every formula of a game can read: its tables and settings. */
export function baseScope(game: Game, tables: Map<string, RuleTable>): Scope {
  const tableBindings = [...tables].map(([id, table]) => bind(id, { kind: "table", table }, id));
  const settings = game.settings.map(({ id, value }) =>
    bind(id, { ...settingType(value), settings: [id] }, value),
  );
  const names = new Map([
    ["tables", new Map(tableBindings)],
    ["settings", new Map(settings)],
  ]);
  return { names, locals: new Map() };
}

type Setting = string | number | boolean;

function bind(id: string, type: ValueType, value: Setting): [string, () => Expr] {
  return [id, () => constant(type, value)];
}

function settingType(value: Setting): ValueType {
  if (typeof value === "string") return TEXT;
  return typeof value === "number" ? NUMBER : FLAG;
}
