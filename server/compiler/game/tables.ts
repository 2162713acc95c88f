import type { Field } from "../../engine/format/field.ts";
import type { Row } from "../../engine/format/game.ts";
import type { Folder } from "../folder.ts";
import { canonical, withIds } from "../shape/canonical.ts";
import { isRecord, type Schema } from "../shape/schema.ts";
import { nearest, quote } from "../wording.ts";
import { bandFaults } from "./bands.ts";
import { DECLARATIONS, type Draft, REQUIRED_FILES } from "./declarations.ts";
import { provenanceFaults } from "./provenance.ts";
import { type Table, tableSchema } from "./table-schema.ts";

/** Checks the files that `tables.yaml` describes, and adds their rows to the draft. */
export function readTables(folder: Folder, draft: Draft): void {
  const { game, lostFiles } = draft;
  const tables = game.tables.filter((table) => !table.union && !(table.id in DECLARATIONS));
  checkFileNames(folder, draft, tables);

  // Columns choose from other tables, so every table's ids are needed before any schema.
  for (const { id } of tables) {
    if (!isRecord(folder.value(id))) lostFiles.add(id);
    game.rows[id] = withIds(folder.value(id)).map((row) => ({ id: String(row.id), label: "" }));
  }
  const checkable = tables.filter((table) => choosesFromKnownTables(draft, table));
  const schemas = Object.fromEntries(
    checkable.map((table): [string, Schema] => [table.id, tableSchema(game, table)]),
  );
  const faults = folder.check(schemas);

  for (const table of checkable) {
    const { id } = table;
    const schema = schemas[id] ?? {};
    const value = folder.value(id);
    if (lostFiles.has(id)) continue;
    for (const fault of provenanceFaults(schema, value, [id])) folder.report(fault);
    checkRequiredRows(folder, table, game.rows[id] ?? []);

    const faulty = new Set(faults.filter(({ path }) => path[0] === id).map(({ path }) => path[1]));
    const rows = withIds(canonical(schema, value)) as Row[];
    game.rows[id] = rows.map((row) => (faulty.has(row.id) ? { id: row.id, label: row.id } : row));
    if (table.bands && faulty.size === 0) {
      for (const fault of bandFaults(id, rows)) folder.report(fault);
    }
  }
}

function checkFileNames(folder: Folder, { game, lostFiles }: Draft, tables: Table[]): void {
  for (const { id } of game.tables.filter((table) => table.id in DECLARATIONS)) {
    const message = `A table cannot be called ${quote(id)}, because ${id}.yaml has a fixed meaning.`;
    folder.report({ path: ["tables", id], atKey: true, message });
  }
  // While a description is malformed, the file that it describes is not at fault.
  const sound = new Set(game.tables.map((table) => table.id));
  const described = withIds(folder.value("tables")).map((table) => String(table.id));
  const excused = lostFiles.has("tables") ? folder.names : described.filter((id) => !sound.has(id));
  folder.expect(
    [...REQUIRED_FILES, ...tables.map((table) => table.id)],
    [...Object.keys(DECLARATIONS), ...excused],
    "tables.yaml does not describe a table with this file's name.",
  );
}

function checkRequiredRows(folder: Folder, table: Table, rows: Row[]): void {
  const ids = rows.map((row) => row.id);
  const required = table.required ?? [];
  for (const id of required.filter((each) => !ids.includes(each))) {
    const renamed = nearest(
      id,
      ids.filter((each) => !required.includes(each)),
    );
    folder.report({
      path: renamed ? [table.id, renamed] : [table.id],
      atKey: true,
      message: `This table needs a row called ${quote(id)}, because the game's code uses it.`,
      suggestion: renamed && id,
    });
  }
}

/** If not, its cells cannot be judged, and the cause is reported where it lies. */
function choosesFromKnownTables({ game, lostFiles }: Draft, table: Table): boolean {
  const isKnown = (id: string): boolean =>
    (game.tables.find((each) => each.id === id)?.union ?? [id]).every(
      (member) =>
        member === "visibilities" || (Object.hasOwn(game.rows, member) && !lostFiles.has(member)),
    );
  return Object.values(table.columns ?? {})
    .flatMap(tablesUsedBy)
    .every(isKnown);
}

function tablesUsedBy(field: Field): string[] {
  const own = "table" in field ? [field.table] : [];
  const parts = "fields" in field ? Object.values(field.fields) : [];
  return [...own, ...("of" in field ? [field.of] : parts).flatMap(tablesUsedBy)];
}
