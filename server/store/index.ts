export { fold, nameKey } from "../engine/fold.ts";
export { copySqlite, renameDurably, writeBackup } from "./backup.ts";
export { createTables, dropTables } from "./create-tables.ts";
export {
  codeOf,
  FormatError,
  isConstraintBroken,
  isCorrupt,
  isDuplicate,
  isUnavailable,
} from "./errors.ts";
export { paidFromInFormat1 } from "./formats/2/origin-points.ts";
export { FORMAT_VERSION, tablesOf } from "./formats/index.ts";
export { isPostgresUrl, refuseMistypedUrl } from "./location.ts";
export { createFormat, readFormat, upgradeFrom } from "./migrate.ts";
export { pagesOf, pagesOfTable } from "./pages.ts";
export { reusable, reusableForIds } from "./reusable.ts";
export { type AnyTables, batches, insertMany, newId, tableNamed, untyped } from "./rows.ts";
export { connect, openStore, type Store } from "./store.ts";
export type { StoreColumn, StoreTable } from "./table.ts";
export { type Db, type Row, TABLES, type TableName, type Tables } from "./tables.ts";
export { contains } from "./text.ts";
