import { strFromU8, strToU8, type Unzipped, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/universal";
import writeXlsxFile, { type Cell as WrittenCell } from "write-excel-file/universal";
import { RuleError } from "../engine/index.ts";

export type WorkbookCell = string | number | boolean | null | undefined;

const MAX_UNPACKED_MB = 25;
/** One shared text can stand in every cell, so a small file may spell out a huge table. */
const MAX_TEXT = 5_000_000;
const COLUMN_WIDTH = { least: 10, most: 40 };

/** The parts that hold cells. Nothing is unpacked beyond the size that it declares. */
function unpack(bytes: Uint8Array): Unzipped {
  let total = 0;
  return unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      total += Math.max(size, originalSize);
      if (total <= MAX_UNPACKED_MB * 1024 * 1024) return true;
      throw new RuleError(`Unpacked, it is larger than the limit of ${MAX_UNPACKED_MB} MB.`);
    },
  });
}

/** The reader takes a failed formula for an empty cell. As the text `#REF!`, it is refused. */
function withErrorsAsText(parts: Unzipped): Unzipped {
  const entries = Object.entries(parts).map(([name, content]) => {
    if (!name.includes("worksheets/")) return [name, content];
    return [name, strToU8(strFromU8(content).replace(/(<c\s[^<>]*\bt=)"e"/g, '$1"str"'))];
  });
  return Object.fromEntries(entries);
}

function plainCell(value: unknown): WorkbookCell {
  if (value instanceof Date) return value.toISOString().replace("T00:00:00.000Z", "");
  // A spreadsheet shows 15 digits, so the 2.9999999999999996 of a formula is the 3 on screen.
  return typeof value === "number" ? Number(value.toPrecision(15)) : (value as WorkbookCell);
}

async function firstSheet(bytes: Uint8Array): Promise<WorkbookCell[][]> {
  const sheet = await readSheet(zipSync(withErrorsAsText(unpack(bytes)), { level: 0 }));
  let length = 0;
  return sheet.map((padded) => {
    const row = padded.slice(0, padded.findLastIndex((cell) => cell !== null) + 1).map(plainCell);
    length += row.reduce<number>((sum, cell) => sum + String(cell ?? "").length + 1, 1);
    if (length <= MAX_TEXT) return row;
    throw new RuleError(`It holds more than ${MAX_TEXT.toLocaleString("en")} characters.`);
  });
}

/** The rows of a workbook's first sheet, blank ones included. */
export function readWorkbook(bytes: Uint8Array): Promise<WorkbookCell[][]> {
  return firstSheet(bytes).catch((error: unknown) => {
    if (error instanceof RuleError) throw error;
    throw new RuleError("It is damaged, has a password, or is no .xlsx file. Save it again.");
  });
}

function writtenCell(value: WorkbookCell): WrittenCell {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (typeof value !== "string" || value === "") return value === "" ? null : value;
  // `_x0041_` is the format's own way to write a letter. `@` keeps a cell text when it is edited.
  return { value: value.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_"), format: "@" };
}

export async function writeWorkbook([
  headings = [],
  ...rows
]: WorkbookCell[][]): Promise<ArrayBuffer> {
  const columns = headings.map((heading, index) => {
    const lengths = [heading, rows[0]?.[index]].map((cell) => String(cell ?? "").length + 2);
    return { width: Math.min(Math.max(COLUMN_WIDTH.least, ...lengths), COLUMN_WIDTH.most) };
  });
  const header = headings.map((heading) => ({
    value: String(heading),
    fontWeight: "bold" as const,
  }));
  const cells = [header, ...rows.map((row) => row.map(writtenCell))];
  const file = await writeXlsxFile(cells, { columns, stickyRowsCount: 1 }).toBlob();
  return file.arrayBuffer();
}
