import { VISIBILITY_TABLE } from "../../engine/fields/visibility.ts";
import { Provenance } from "../../engine/format/common.ts";
import type { Field } from "../../engine/format/field.ts";
import type { RuleRow } from "../../engine/format/game.ts";
import { nearest } from "../../engine/index.ts";
import type { Fault, Path } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { canonical, partOf, withIds } from "../shape/canonical.ts";
import { isRecord, type Schema } from "../shape/schema.ts";
import { quote } from "../wording.ts";
import { bandFaults } from "./bands.ts";
import { DECLARATIONS, type Draft, declarationsFor, REQUIRED_FILES } from "./declarations.ts";
import { provenanceFaults } from "./provenance.ts";
import { type DeclaredTable, tableSchema } from "./table-schema.ts";

/** The tables that have files. Gives the draft their rows' ids, which columns choose from. */
export function listTables(folder: Folder, draft: Draft): DeclaredTable[] {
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
export function readRows(folder: Folder, draft: Draft, tables: DeclaredTable[]): Fault[] {
  const { game, lostFiles } = draft;
  // The engine remembers what it made of a game, so it is shown a copy until the rows are whole.
  const idsOnly = { ...game, rows: { ...game.rows } };
  const checkable = tables.filter((table) => isCheckable(draft, table));
  const schemas = Object.fromEntries(
    checkable.map((table): [string, Schema] => [table.id, tableSchema(idsOnly, table)]),
  );
  const { faults, flaws } = folder.inspect(schemas);
  for (const { id } of tables.filter((table) => !checkable.includes(table))) {
    for (const row of game.rows[id] ?? []) draft.bareRows.add(`${id}/${row.id}`);
  }

  for (const { id, bands, required = [] } of checkable) {
    const schema = schemas[id] ?? {};
    const value = folder.value(id);
    if (lostFiles.has(id)) continue;
    const rows = withIds(canonical(schema, value)) as RuleRow[];
    const own = flaws.filter(([table]) => table === id);
    const faulty = new Set(own.map(([, row]) => row));
    const ids = rows.map((row) => row.id);
    // A required row that is missing gets a stand-in, so that nothing which builds on it looks wrong.
    const absent = required.filter((row) => !ids.includes(row));
    game.rows[id] = [
      ...rows.map((row) => (faulty.has(row.id) ? bareRow(row) : row)),
      ...absent.map((row) => bareRow({ id: row })),
    ];
    for (const row of [...faulty, ...absent]) draft.bareRows.add(`${id}/${row}`);

    faults.push(...provenanceFaults(schema, value, [id]), ...neededRows(id, required, ids));
    if (bands && !own.some((flaw) => hidesBand(schema, flaw))) faults.push(...bandFaults(id, rows));
  }
  return faults;
}

/** A fault for each `required` row that is not there. It points at one that may be its misspelling. */
function neededRows(table: string, needed: string[], present: string[]): Fault[] {
  const spare = present.filter((id) => !needed.includes(id));
  return needed
    .filter((id) => !present.includes(id))
    .map((id) => {
      const renamed = nearest(id, spare);
      return {
        path: renamed ? [table, renamed] : [table],
        atKey: true,
        message: `This table needs a row called ${quote(id)}, because tables.yaml lists it as required.`,
        suggestion: renamed && id,
        missing: id,
        needed: true,
      };
    });
}

/** Whether a row's flaw leaves its ends in doubt. An unknown key may have been meant for one. */
function hidesBand(table: Schema, [, , key = ""]: Path): boolean {
  const cells = Object.keys(partOf(table, "").properties ?? {});
  return ["from", "to", "retired"].includes(String(key)) || !cells.includes(String(key));
}

function bareRow({ id, retired }: Record<string, unknown>): RuleRow {
  return { id: String(id), label: String(id), retired: retired === true };
}

function checkFileNames(folder: Folder, { game, lostFiles }: Draft, tables: DeclaredTable[]): void {
  for (const { id } of game.tables.filter((table) => table.id in DECLARATIONS)) {
    const message = `A table cannot be called ${quote(id)}, because ${id}.yaml has a fixed meaning.`;
    folder.report({ path: ["tables", id], atKey: true, message });
  }
  // While a description is malformed, the file that it describes is not at fault.
  const sound = new Set(game.tables.map((table) => table.id));
  const described = withIds(folder.value("tables")).map((table) => String(table.id));
  const excused = lostFiles.has("tables") ? folder.names : described.filter((id) => !sound.has(id));
  const required = [...REQUIRED_FILES, ...tables.map((table) => table.id)];
  const optional = [...Object.keys(declarationsFor([])), ...excused];
  folder.expect(required, optional, "tables.yaml does not describe a table with this file's name.");
  const strays = folder.names.filter((name) => ![...required, ...optional].includes(name));
  for (const name of strays) lostFiles.add(name);
  // A table that is called one thing in tables.yaml and another by its file has no name to go by.
  const fileless = tables.map(({ id }) => id).filter((id) => !folder.names.includes(id));
  if (strays.some((name) => nearest(name, fileless))) lostFiles.add("tables");
}

function checkColumnNames(folder: Folder, { id, columns = {} }: DeclaredTable): void {
  for (const name of Object.keys(columns).filter((column) => column in Provenance)) {
    const message = `Every row of this table has ${quote(name)} already.`;
    folder.report({ path: ["tables", id, "columns", name], atKey: true, message });
  }
}

/** Cells that choose from an unknown table cannot be judged. The cause is reported where it lies. */
function isCheckable({ game, lostFiles }: Draft, table: DeclaredTable): boolean {
  const isKnown = (id: string): boolean =>
    (game.tables.find((each) => each.id === id)?.union ?? [id]).every(
      (member) =>
        member === VISIBILITY_TABLE || (Object.hasOwn(game.rows, member) && !lostFiles.has(member)),
    );
  return Object.values(table.columns ?? {})
    .flatMap(tablesUsedBy)
    .every(isKnown);
}

export function tablesUsedBy(field: Field): string[] {
  const own = "table" in field ? [field.table] : [];
  const parts = "fields" in field ? Object.values(field.fields) : [];
  return [...own, ...("of" in field ? [field.of] : parts).flatMap(tablesUsedBy)];
}
