export { backUp } from "./backup.ts";
export { emptyTables, isFileDamaged, requireCommunity } from "./database.ts";
export { exportCommunity } from "./export.ts";
export { PRIVACY_NOTICE, type Progress } from "./folder.ts";
export { importCommunity } from "./import.ts";
export { replaceWithCopy, restore } from "./restore.ts";
export { withoutUpgrading } from "./trial.ts";
