import type { ApiRecord } from "../../runtime/api.ts";

/** One import that made characters. */
export interface ImportRecord extends ApiRecord {
  game: string;
  /** How many characters it made, and how many of them were taken back. */
  characters: number;
  undone: number;
  /** The event that records the opening balances, if there were any. */
  event_id: string | null;
  created_by_name: string;
  created_at: string;
  version: number;
}

/** What `POST /api/imports/characters` answers, beside the import's record if it made one. */
export interface Imported {
  character_ids: string[];
  /** Rows whose character was already here. */
  skipped: number;
  /** Owners who had no account, and were given one without a password. */
  new_user_ids: string[];
  event_id: string | null;
}

/** What `POST /api/imports/update_sheets` answers. */
export interface Updated {
  character_ids: string[];
  /** Rows that say what their sheet already holds. */
  unchanged: number;
}
