import Type from "typebox";
import { RuleError } from "../engine/index.ts";
import {
  type Cell,
  choice,
  type Download,
  type ExportedTable,
  invalid,
  toCsv,
} from "../runtime/index.ts";
import { workbookThread } from "../workers/index.ts";
import { type FileFormat, XLSX_TYPE } from "./api.ts";

/** A workbook is put together in memory, where CSV is sent as it is read. */
const MAX_WORKBOOK_ROWS = 50_000;
const MAX_WORKBOOK_TEXT = 50_000_000;
/** Excel calls a file with a longer cell damaged. */
const MAX_CELL_LENGTH = 32_767;
const INSTEAD = "Narrow the filter, or export it as CSV.";

export const Format = Type.Optional(choice<FileFormat>("Format", { csv: "CSV", xlsx: "Excel" }));

function refuseAs(preamble: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof RuleError ? invalid(`${preamble} ${error.message}`) : error;
  };
}

/** A workbook's first sheet as CSV, so that every import reads one form. */
export async function csvOfWorkbook(bytes: Uint8Array): Promise<string> {
  const reading = workbookThread.run("readWorkbook", bytes);
  return toCsv(await reading.catch(refuseAs("This workbook cannot be read.")));
}

function refuseTooMany(count: number): void {
  if (count <= MAX_WORKBOOK_ROWS) return;
  const most = MAX_WORKBOOK_ROWS.toLocaleString("en");
  throw invalid(`An .xlsx export has at most ${most} rows. ${INSTEAD}`);
}

async function workbookOf({ headings, count = 0, batches }: ExportedTable): Promise<Buffer> {
  refuseTooMany(count);
  const rows: Cell[][] = [headings];
  let total = 0;
  for await (const batch of batches) {
    for (const cell of batch.flat()) {
      const length = typeof cell === "string" ? cell.length : 0;
      total += length;
      if (length > MAX_CELL_LENGTH || total > MAX_WORKBOOK_TEXT) {
        throw invalid(
          `This holds more text than fits an .xlsx file or one of its cells. ${INSTEAD}`,
        );
      }
    }
    rows.push(...batch);
    refuseTooMany(rows.length - 1);
  }
  const writing = workbookThread.run("writeWorkbook", rows);
  return Buffer.from(await writing.catch(refuseAs(`The workbook is too large. ${INSTEAD}`)));
}

async function* csvOf({ headings, batches }: ExportedTable): AsyncIterable<string> {
  yield toCsv([headings]);
  for await (const batch of batches) yield toCsv(batch, { bom: false });
}

/** `name` has no ending. */
export async function tableFile(
  name: string,
  table: ExportedTable,
  format: FileFormat = "csv",
): Promise<Download> {
  if (format === "csv") return { name: `${name}.csv`, type: "text/csv", content: csvOf(table) };
  return { name: `${name}.xlsx`, type: XLSX_TYPE, content: await workbookOf(table) };
}

/** For rows that are already in memory. */
export function tableOf(headings: string[], rows: Cell[][] = []): ExportedTable {
  return { headings, count: rows.length, batches: [rows] };
}
