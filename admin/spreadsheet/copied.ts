import { parse } from "csv-parse/browser/esm/sync";

/** Whether copied text is more than one cell. */
export function isBlock(text: string): boolean {
  return /[\t\n]/.test(text.replace(/\r?\n$/, ""));
}

export function copiedCells(text: string): string[][] {
  return parse(text, { delimiter: "\t", relax_quotes: true, relax_column_count: true });
}
