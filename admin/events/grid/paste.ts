import { looseKey } from "../../../server/engine/fold.ts";
import { CHARACTER_COLUMN, type GridColumn } from "../../../server/features/events/api.ts";
import { copiedCells } from "../../spreadsheet/copied.ts";
import type { Edits, Line } from "./edits.ts";

const NAME_HEADINGS = [CHARACTER_COLUMN.label, ...CHARACTER_COLUMN.aliases].map(looseKey);

/** A table with its headings says itself whom each row is for. */
export function hasHeadings(text: string): boolean {
  const cells = text.replaceAll('"', "").split(text.includes("\t") ? /[\t\n]/ : /[,;\n]/);
  return cells.some((cell) => NAME_HEADINGS.includes(looseKey(cell)));
}

/** Lays copied cells over the lines and columns that begin at the cursor, or throws. */
export function layBlock(text: string, lines: Line[], columns: GridColumn[]): Edits["typed"] {
  const block = copiedCells(text);
  const typed = block.map((texts, row) => {
    const line = lines[row];
    if (!line || texts.length > columns.length) {
      throw new Error("Those cells do not fit from here, so nothing was pasted.");
    }
    const cells = texts.map((cell, index) => [columns[index]?.id, cell]);
    return [line.character_id, Object.fromEntries(cells)];
  });
  return Object.fromEntries(typed);
}
