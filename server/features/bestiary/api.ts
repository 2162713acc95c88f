import type { Values } from "../../engine/index.ts";
import type { ApiRecord } from "../../runtime/api.ts";

export interface StatBlock extends ApiRecord {
  game: string;
  name: string;
  notes: string;
  /** The values of the engine's `statBlockFields`. */
  sheet: Values;
  updated_at: string;
  version: number;
}
