import { Description, Id, Label, Provenance } from "../../engine/format/common.ts";
import type { Field } from "../../engine/format/field.ts";
import type { Declaration, Game } from "../../engine/format/game.ts";
import { closedObject, type Schema } from "../shape/schema.ts";

export type Table = Declaration<"tables">;

const BAND_ENDS: Record<string, Schema> = {
  from: { type: "integer", description: "The band's lowest number. Leave out for no bottom." },
  to: { type: "integer", description: "The band's highest number. Leave out for no top." },
};

/** What a row of any table holds. */
export const ROW_FIELDS: Record<string, Schema> = {
  label: Label,
  description: Description,
  ...Provenance,
};

/** What a row of this table holds besides. */
export function columnsSchema(game: Game, table: Table): Schema {
  const { properties, required = [] } = recordSchema(game, table.columns ?? {});
  return closedObject({ ...(table.bands && BAND_ENDS), ...properties }, required);
}

export function tableSchema(game: Game, table: Table): Schema {
  const { properties, required = [] } = columnsSchema(game, table);
  const row = { label: Label, ...properties, ...ROW_FIELDS };
  return {
    type: "object",
    description: table.description ?? table.label,
    propertyNames: Id,
    additionalProperties: closedObject(row, ["label", ...required]),
  };
}

function recordSchema(game: Game, fields: Record<string, Field>): Schema {
  const entries = Object.entries(fields);
  const needed = entries.filter(
    ([, field]) =>
      !field.optional && field.default === undefined && !["flag", "list"].includes(field.type),
  );
  return closedObject(
    Object.fromEntries(entries.map(([name, field]) => [name, cellSchema(game, field)])),
    needed.map(([name]) => name),
  );
}

function cellSchema(game: Game, field: Field): Schema {
  const ids = (id: string): string[] =>
    (game.tables.find((table) => table.id === id)?.union ?? [id]).flatMap(
      (member) => game.rows[member]?.map((row) => row.id) ?? [],
    );
  switch (field.type) {
    case "number":
      return { type: "integer", minimum: field.min ?? 0, maximum: field.max ?? 1_000_000 };
    case "flag":
      return { type: "boolean" };
    case "choice":
      return { enum: ids(field.table) };
    case "list":
      return { type: "array", items: cellSchema(game, field.of) };
    case "map":
      return closedObject(
        Object.fromEntries(ids(field.table).map((id) => [id, cellSchema(game, field.of)])),
        [],
      );
    case "record":
      return recordSchema(game, field.fields);
    default:
      return { type: "string" };
  }
}
