import { Provenance } from "../../engine/format/common.ts";
import type { Field } from "../../engine/format/field.ts";
import type { Row } from "../../engine/format/game.ts";
import { nearest } from "../../engine/index.ts";
import { VISIBILITY_TABLE } from "../../engine/tables.ts";
import type { Folder } from "../folder.ts";
import { canonical, withIds } from "../shape/canonical.ts";
import { isRecord, type Schema } from "../shape/schema.ts";
import { quote } from "../wording.ts";
import { bandFaults } from "./bands.ts";
import { DECLARATIONS, type Draft, REQUIRED_FILES } from "./declarations.ts";
import { provenanceFaults } from "./provenance.ts";
import { type Table, tableSchema } from "./table-schema.ts";

/** The tables that have files. Gives the draft their rows' ids, which columns choose from. */
export function listTables(folder: Folder, draft: Draft): Table[] {
  const { game, lostFiles } = draft;
  const tables = game.tables.filter((table) => !table.union && !(table.id in DECLARATIONS));
  checkFileNames(folder, draft, tables);
  for (const table of tables) {
    const { id } = table;
    checkColumnNames(folder, table);
    if (!isRecord(folder.value(id))) lostFiles.add(id);
    // A stand-in row is a band without ends, so that no band() of a lost table looks wrong.
    game.rows[id] = (lostFiles.has(id) ? [{ id }] : withIds(folder.value(id))).map(bareRow);
  }
  return tables;
}

/** Checks each table's file against its columns, and gives the draft the whole rows. */
export function readRows(folder: Folder, draft: Draft, tables: Table[]): void {
  const { game, lostFiles } = draft;
  // The engine remembers what it made of a game, so it is shown a copy until the rows are whole.
  const idsOnly = { ...game, rows: { ...game.rows } };
  const checkable = tables.filter((table) => isCheckable(draft, table));
  const schemas = Object.fromEntries(
    checkable.map((table): [string, Schema] => [table.id, tableSchema(idsOnly, table)]),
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
    game.rows[id] = rows.map((row) => (faulty.has(row.id) ? bareRow(row) : row));
    if (table.bands && faulty.size === 0) {
      for (const fault of bandFaults(id, rows)) folder.report(fault);
    }
  }
}

function bareRow({ id, retired }: Record<string, unknown>): Row {
  return { id: String(id), label: String(id), retired: retired === true };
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

function checkColumnNames(folder: Folder, { id, columns = {} }: Table): void {
  for (const name of Object.keys(columns).filter((column) => column in Provenance)) {
    const message = `Every row of this table has ${quote(name)} already.`;
    folder.report({ path: ["tables", id, "columns", name], atKey: true, message });
  }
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

/** Cells that choose from an unknown table cannot be judged. The cause is reported where it lies. */
function isCheckable({ game, lostFiles }: Draft, table: Table): boolean {
  const isKnown = (id: string): boolean =>
    (game.tables.find((each) => each.id === id)?.union ?? [id]).every(
      (member) =>
        member === VISIBILITY_TABLE || (Object.hasOwn(game.rows, member) && !lostFiles.has(member)),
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
