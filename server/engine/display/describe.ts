import { orRefusal } from "../errors.ts";
import { labelOf } from "../fields/limits.ts";
import { trackContent } from "../fields/violations.ts";
import type { Field, RecordField } from "../format/field.ts";
import type { Game, RuleRow } from "../format/game.ts";
import { createEnv } from "../formula/env.ts";
import { programOf } from "../program/index.ts";
import { asList, isValues, member, type Sheet, type Value } from "../values.ts";

const DAY_MS = 86_400_000;
const DATE = new Intl.DateTimeFormat("en", { dateStyle: "medium", timeZone: "UTC" });

/** A table's rows, retired ones too. Unions and built-in tables are included. */
export function rowsOf(game: Game, table: string): RuleRow[] {
  return programOf(game).tables.get(table)?.rows ?? [];
}

export function rowLabel(game: Game, table: string, id: string): string {
  return programOf(game).tables.get(table)?.byId.get(id)?.label ?? id;
}

/** The field that one record of a list on the sheet has. */
export function recordOfList(game: Game, list: string): RecordField | undefined {
  const field = programOf(game).sheet.fields[list];
  return field?.type === "list" && field.of.type === "record" ? field.of : undefined;
}

/** A value as people read it. An `entry` needs the sheet that it picks from. */
export function describeValue(game: Game, field: Field, value: Value, sheet?: Sheet): string {
  if (value === undefined) return "";
  switch (field.type) {
    case "choice":
      return rowLabel(game, field.table, String(value));
    case "flag":
      return value ? "Yes" : "No";
    case "number":
      if (field.display !== "day") return String(value);
      return DATE.format(Number(value) * DAY_MS);
    case "text":
      return String(value);
    case "track":
      return describeValue(game, trackContent(field.marks), value);
    case "list":
      return asList(value)
        .map((entry) => describeValue(game, field.of, entry, sheet))
        .join(", ");
    case "map":
      return rowsOf(game, field.table)
        .filter((row) => member(value, row.id) !== undefined)
        .map((row) => `${row.label} ${describeValue(game, field.of, member(value, row.id), sheet)}`)
        .join(", ");
    case "record":
      return recordTitle(game, field, value);
    case "entry": {
      const record = recordOfList(game, field.list);
      const entry = asList(member(sheet, field.list)).find((item) => member(item, "id") === value);
      return record && entry
        ? recordTitle(game, record, entry)
        : "An entry that is not on the sheet";
    }
  }
}

/** What a sheet shows beside a choice, such as a tier's bonus. */
export function noteOn(game: Game, field: Field, value: Value): string | undefined {
  const note = orRefusal(() => programOf(game).notes.get(field)?.(value));
  return typeof note === "string" ? note.trim() : undefined;
}

function recordTitle(game: Game, field: RecordField, value: Value): string {
  const template = programOf(game).titles.get(field);
  const title =
    template && isValues(value) && orRefusal(() => template.run(createEnv({ input: value })));
  if (typeof title === "string") return title.trim();
  return Object.entries(field.fields)
    .filter(([name]) => member(value, name) !== undefined)
    .map(
      ([name, part]) => `${labelOf(part, name)}: ${describeValue(game, part, member(value, name))}`,
    )
    .join("; ");
}
