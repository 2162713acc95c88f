import type { StoreTable } from "../table.ts";
import { TABLES } from "../tables.ts";
import type { DataFormat } from "../upgrade.ts";
import FORMAT_1 from "./1.json" with { type: "json" };
import { STEPS_TO_2 } from "./2/index.ts";

/** Format 1 comes first. Only the newest follows `TABLES`: the others are frozen as JSON. */
export const FORMATS: readonly DataFormat[] = [
  { tables: FORMAT_1 as unknown as StoreTable[], steps: [] },
  { tables: TABLES, steps: STEPS_TO_2 },
];

export const FORMAT_VERSION = FORMATS.length;

export function tablesOf(format: number): readonly StoreTable[] {
  const found = FORMATS[format - 1];
  if (!found) throw new Error(`There is no format ${format}.`);
  return found.tables;
}
