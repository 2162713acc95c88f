// The routes are listed in docs/api.md.
import type { ApiRecord } from "../../runtime/api.ts";
import type { ChangeCause } from "../characters/api.ts";

export interface LedgerEntry extends ApiRecord<number>, ChangeCause {
  game: string;
  character_id: string;
  character_name: string;
  currency: string;
  currency_label: string;
  amount: number;
  /** Its entry in the character's timeline. */
  change_id: number;
  event_id: string | null;
  reverses_id: number | null;
  reversed_by_id: number | null;
  created_at: string;
  rules_hash: string;
}
