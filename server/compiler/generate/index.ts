import { applicationSchema, CHARACTER_KIND, formSchema, type Game } from "../../engine/index.ts";
import type { Platform } from "../../engine/rules/platform.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { DECLARATION_DEFS, DECLARATIONS, declarationsFor } from "../game/declarations.ts";
import {
  columnsSchema,
  type DeclaredTable,
  ROW_FIELDS,
  tableSchema,
} from "../game/table-schema.ts";
import { PLATFORM_SCHEMAS } from "../platform.ts";
import { closedObject, type Schema } from "../shape/schema.ts";
import { tableConstant, valueConstant } from "./constants.ts";
import { type GeneratedFile, schemaFile, typeName, typeScriptFile } from "./output.ts";
import { typeFrom } from "./types.ts";

export { type GeneratedFile, markOf } from "./output.ts";

/** Constants, types and JSON Schemas. They import nothing, so any project can take them. */
export async function generate({ platform, games }: RuleSet): Promise<GeneratedFile[]> {
  const perGame = await Promise.all(games.map(gameFiles));
  return [...platformFiles(platform), ...perGame.flat()];
}

function platformFiles({ roles, limits }: Platform): GeneratedFile[] {
  return [
    ...editorSchemas("platform", PLATFORM_SCHEMAS),
    typeScriptFile("platform/constants.ts", [
      tableConstant("roles", roles),
      tableConstant("limits", limits),
    ]),
  ];
}

async function gameFiles(game: Game): Promise<GeneratedFile[]> {
  const tables = game.tables.filter((table) => !table.union);
  // One schema serves the topic files too, and only one of them has the label.
  const encounters = { ...DECLARATIONS.encounters, required: [] };
  const tableSchemas = tables.map((table) => [table.id, tableSchema(game, table)]);
  return [
    ...editorSchemas(game.id, {
      ...declarationsFor([]),
      ...Object.fromEntries(tableSchemas),
      encounters,
    }),
    ...applications(game).map(([kind, form]) =>
      schemaFile(`${game.id}/applications/${kind}`, form),
    ),
    typeScriptFile(`${game.id}/constants.ts`, constants(game)),
    typeScriptFile(`${game.id}/types.ts`, await types(game, tables)),
  ];
}

/** What each YAML file names in its `yaml-language-server` comment. */
function editorSchemas(folder: string, schemas: Record<string, Schema>): GeneratedFile[] {
  return Object.entries(schemas).map(([name, schema]) => {
    const file = closedObject({ [name]: schema }, [name]);
    const $defs = definitionsIn(schema);
    return schemaFile(
      `${folder}/${name}`,
      Object.keys($defs).length > 0 ? { ...file, $defs } : file,
    );
  });
}

/** The definitions that a schema refers to, however indirectly. */
function definitionsIn(schema: Schema, found: Record<string, Schema> = {}): Record<string, Schema> {
  const text = JSON.stringify(schema);
  for (const [name, definition] of Object.entries(DECLARATION_DEFS)) {
    if (name in found || !text.includes(`"#/$defs/${name}"`)) continue;
    found[name] = definition;
    definitionsIn(definition, found);
  }
  return found;
}

function applications(game: Game): [kind: string, form: Schema][] {
  const kinds = new Set([CHARACTER_KIND, ...game.applications.map(({ id }) => id)]);
  return [...kinds].map((kind) => [kind, applicationSchema(game, kind)]);
}

function constants(game: Game): string[] {
  const { id, label, time_zone = "UTC", scenes, settings, currencies, rows } = game;
  return [
    valueConstant("game", { id, label, time_zone }),
    ...(scenes ? [valueConstant("scenes", scenes)] : []),
    ...Object.entries({ settings, currencies, ...rows }).map(([name, table]) =>
      tableConstant(name, table),
    ),
  ];
}

async function types(game: Game, tables: DeclaredTable[]): Promise<string[]> {
  const row = closedObject({ id: { type: "string" }, ...ROW_FIELDS }, ["id", "label"]);
  const columns = everyOne(tables.map((table) => [table.id, columnsSchema(game, table)]));
  return [
    await typeFrom("Row", row),
    await typeFrom("Columns", columns),
    tables.map(({ id }) => `export type ${typeName(id)}Row = Row & Columns["${id}"];`).join("\n"),
    await typeFrom("Applications", everyOne(applications(game))),
    await typeFrom(
      "CheckInputs",
      everyOne(
        game.checks.map(({ id, input }) => [id, formSchema(game, input, { mode: "stored" })]),
      ),
    ),
  ];
}

function everyOne(parts: [string, Schema][]): Schema {
  return closedObject(
    Object.fromEntries(parts),
    parts.map(([name]) => name),
  );
}
