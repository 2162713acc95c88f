import { statSync } from "node:fs";
import { join } from "node:path";
import Type from "typebox";
import Value from "typebox/value";
import { FORMAT_VERSION, type StoreColumn, type StoreTable } from "../store/index.ts";
import { checksumOf, exportedTables, jsonFile, MANIFEST, Manifest } from "./folder.ts";

/** What every format's manifest will have. */
const Stamp = Type.Pick(Manifest, ["format"]);

export function refusal(cause: string): Error {
  return new Error(`${cause} Nothing was imported.`);
}

async function readJson(path: string, whenMissing: string): Promise<unknown> {
  const data = await jsonFile(path)
    .read()
    .catch((error: Error) => {
      // A syntax error quotes the file, which is private.
      const cause = error instanceof SyntaxError ? "it is not valid JSON" : error.message;
      throw refusal(`${path} cannot be read: ${cause}. Copy it or export it again.`);
    });
  if (data === null) throw refusal(`${path} is missing. ${whenMissing}`);
  return data;
}

export async function readManifest(folder: string): Promise<Manifest> {
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw refusal(`${folder} is a file, and an export is a folder. "restore" reads a backup.`);
  }
  const path = join(folder, MANIFEST);
  const manifest = await readJson(path, "This is not an export, or one that never finished.");
  if (Value.Check(Stamp, manifest) && manifest.format > FORMAT_VERSION) {
    throw refusal(
      `This export has format ${manifest.format}, and this Rulewarden reads up to format ${FORMAT_VERSION}. Upgrade Rulewarden.`,
    );
  }
  if (!Value.Check(Manifest, manifest)) {
    throw refusal(`${path} is not the manifest of a Rulewarden export.`);
  }
  const known = exportedTables(manifest.format).map(({ name }) => name);
  const lacking = known.find((name) => !manifest.tables[name]);
  if (lacking) throw refusal(`${path} does not list the table "${lacking}".`);
  const unknown = Object.keys(manifest.tables).find((name) => !known.includes(name));
  if (unknown) throw refusal(`${path} lists an unknown table, "${unknown}".`);
  return manifest;
}

function fits(value: unknown, { kind, nullable = false }: StoreColumn): boolean {
  if (value === null) return nullable;
  return kind === "text" ? typeof value === "string" : Number.isSafeInteger(value);
}

/** The stores would each convert a wrong type in their own way. */
function areRowsOf(table: StoreTable, page: unknown): page is Record<string, unknown>[] {
  const columns = Object.entries(table.columns);
  return (
    Array.isArray(page) &&
    page.every(
      (row) =>
        columns.every(([name, column]) => fits(row?.[name], column)) &&
        Object.keys(row).length === columns.length,
    )
  );
}

export async function readPage(
  path: string,
  table: StoreTable,
  checksum: string,
): Promise<Record<string, unknown>[]> {
  const page = await readJson(path, "Copy the whole folder again.");
  if (checksumOf(page) !== checksum) {
    throw refusal(`${path} was changed or damaged since the export. Copy it or export it again.`);
  }
  if (!areRowsOf(table, page)) throw refusal(`${path} does not hold rows of ${table.name}.`);
  return page;
}
