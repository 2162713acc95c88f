export { copySqlite, writeBackup } from "./backup.ts";
export {
  FormatError,
  isConstraintBroken,
  isCorrupt,
  isDuplicate,
  isUnavailable,
} from "./errors.ts";
export { isPostgresUrl, refuseMistypedUrl } from "./location.ts";
export { FORMAT_VERSION, readFormat } from "./migrate.ts";
export { pagesOf } from "./pages.ts";
export { reusable, reusableForIds } from "./reusable.ts";
export { type AnyTables, batches, insertMany, newId, tableNamed, untyped } from "./rows.ts";
export { connect, openStore, type Store } from "./store.ts";
export type { Column, Table } from "./table.ts";
export { type Db, type Row, TABLES, type TableName, type Tables } from "./tables.ts";
export { contains, fold } from "./text.ts";
