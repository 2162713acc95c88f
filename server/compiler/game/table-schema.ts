import { Description, Id, Label, Provenance } from "../../engine/format/common.ts";
import { type Declaration, formSchema, type Game } from "../../engine/index.ts";
import { closedObject, type Schema } from "../shape/schema.ts";

export type DeclaredTable = Declaration<"tables">;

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
export function columnsSchema(game: Game, table: DeclaredTable): Schema {
  const { properties, required = [] } = formSchema(game, table.columns, { mode: "stored" });
  return closedObject({ ...(table.bands && BAND_ENDS), ...properties }, required);
}

export function tableSchema(game: Game, table: DeclaredTable): Schema {
  const { properties, required = [] } = columnsSchema(game, table);
  const row = { label: Label, ...properties, ...ROW_FIELDS };
  return {
    type: "object",
    description: table.description ?? table.label,
    propertyNames: Id,
    additionalProperties: closedObject(row, ["label", ...required]),
  };
}
