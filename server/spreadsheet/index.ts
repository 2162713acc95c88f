export { readCell, writeCell } from "./cells.ts";
export { orUnreadable, type Place, quote, RowFaults, Unreadable } from "./faults.ts";
export { Names } from "./names.ts";
export { type Heading, MAX_ROWS, readTable, type TableRow } from "./table.ts";
