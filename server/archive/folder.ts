import { join } from "node:path";
import { DataFile } from "lowdb/node";
import Type, { type Static } from "typebox";
import { sha256 } from "../runtime/index.ts";
import { type StoreTable, tablesOf } from "../store/index.ts";

export const MANIFEST = "manifest.json";

export const PRIVACY_NOTICE =
  "This holds private data: hidden sheets, staff notes, password hashes and the dice seeds of running fights. Guard it like the database itself.";

export function exportedTables(format: number): StoreTable[] {
  return tablesOf(format).filter((table) => !table.local);
}

export const Manifest = Type.Object({
  notice: Type.String(),
  format: Type.Integer({ minimum: 1 }),
  rulewarden_version: Type.String(),
  exported_at: Type.String(),
  /** `pages` holds the checksum of each page, in order. */
  tables: Type.Record(
    Type.String(),
    Type.Object({ rows: Type.Integer(), pages: Type.Array(Type.String()) }),
  ),
});
export type Manifest = Static<typeof Manifest>;

/** Told the rows done so far, out of all of them. */
export type Progress = (done: number, total: number) => void;

export function totalRows(tables: Manifest["tables"]): number {
  return Object.values(tables).reduce((sum, { rows }) => sum + rows, 0);
}

export function pagePath(folder: string, table: string, index: number): string {
  return join(folder, table, `${String(index + 1).padStart(6, "0")}.json`);
}

/** Of the values and not the bytes, so that new line endings or indentation do no harm. */
export function checksumOf(page: unknown): string {
  return sha256(JSON.stringify(page));
}

export function jsonFile(path: string): DataFile<unknown> {
  return new DataFile(path, {
    parse: (text) => JSON.parse(text.trimStart()),
    stringify: (data) =>
      Array.isArray(data)
        ? `[\n${data.map((row) => JSON.stringify(row)).join(",\n")}\n]\n`
        : `${JSON.stringify(data, null, 2)}\n`,
  });
}
