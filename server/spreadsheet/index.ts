export { readCell, writeCell } from "./cells.ts";
export { orUnreadable, quote, RowFaults, type RowPlace, Unreadable } from "./faults.ts";
export { csvOfWorkbook, Format, tableFile, tableOf } from "./files.ts";
export type { Heading } from "./header.ts";
export { Names } from "./names.ts";
export { exportedCell, withoutIds } from "./sheet-cells.ts";
export { CHARACTER_HEADINGS, type SheetColumn, sheetColumns } from "./sheet-columns.ts";
export { MAX_ROWS, readTable, SPREADSHEET, type Spreadsheet, type TableRow } from "./table.ts";
