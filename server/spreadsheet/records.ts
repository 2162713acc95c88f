import { CsvError, parse } from "csv-parse/sync";
import { invalid } from "../runtime/index.ts";

/** Of any kind, blank ones included, so that an endless file is refused early. */
const MAX_RECORDS = 10_000;
const MAX_CELLS = 2000;

/** What an export puts before text that a spreadsheet would take for a formula. */
const FORMULA_GUARD = /^'(?='*[=+\-@\t\r＝＋－＠])/;

/** Ends a parse early. csv-parse's own `to` counts blank rows, and would drop the rows after many. */
const ENOUGH = new Error("The limit is reached.");

export interface SheetRecord {
  /** As a spreadsheet numbers it: blank rows count, and a cell of several lines counts once. */
  number: number;
  cells: string[];
}

export interface Split {
  /** The rows that are not blank. */
  records: SheetRecord[];
  /** Why the rest of the file could not be read, if that is so. */
  failure?: string;
}

/** Stops after `limit` rows that are not blank. */
export function splitRecords(text: string, delimiter: string, limit: number): Split {
  const records: SheetRecord[] = [];
  let number = 0;

  function keep(raw: string[]): null {
    if (++number > MAX_RECORDS) {
      throw invalid({ csv: `The file has over ${MAX_RECORDS} rows, counting blank ones.` });
    }
    if (raw.length > MAX_CELLS)
      throw invalid({ csv: `Row ${number} has over ${MAX_CELLS} cells.` });
    const cells = raw.map((cell) => cell.trim().replace(FORMULA_GUARD, ""));
    if (cells.every((cell) => cell === "")) return null;
    records.push({ number, cells });
    if (records.length === limit) throw ENOUGH;
    return null;
  }

  try {
    parse(text, {
      bom: true,
      delimiter,
      record_delimiter: ["\r\n", "\n", "\r"],
      relax_column_count: true,
      relax_quotes: true,
      // Copied cells are never padded, and may begin with a quoted word.
      trim: delimiter !== "\t",
      on_record: keep,
    });
    return { records };
  } catch (error) {
    if (error === ENOUGH) return { records };
    if (!(error instanceof CsvError)) throw error;
    return { records, failure: `Row ${number + 1}: A quotation mark is unclosed or out of place.` };
  }
}
