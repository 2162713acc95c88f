export { FormatError, isDuplicate, isUnavailable } from "./errors.ts";
export { FORMAT_VERSION } from "./migrate.ts";
export { type AnyTables, batches, insertMany, newId, tableNamed, untyped } from "./rows.ts";
export { isPostgresUrl, openStore, type Store } from "./store.ts";
export type { Column, Table } from "./table.ts";
export { type Db, type Row, TABLES, type TableName, type Tables } from "./tables.ts";
export { contains, fold } from "./text.ts";
