/** What `POST /api/imports/characters` answers. */
export interface Imported {
  character_ids: string[];
  /** Rows whose character was already here. */
  skipped: number;
  /** Owners who had no account, and were given one without a password. */
  new_user_ids: string[];
  /** The event that records the opening balances, if there were any. */
  event_id: string | null;
}
