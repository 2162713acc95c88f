export { backUp } from "./backup.ts";
export { exportCommunity } from "./export.ts";
export { PRIVACY_NOTICE, type Progress } from "./folder.ts";
export { importCommunity } from "./import.ts";
