import type { ApiRecord } from "../../runtime/api.ts";

/** What a notice is about. */
export type NoticeKind =
  | "application"
  | "character"
  | "defense"
  | "encounter"
  | "event"
  | "payout"
  | "proposal"
  | "rules"
  | "scene"
  | "turn";

export interface Notice extends ApiRecord<number> {
  kind: NoticeKind;
  text: string;
  /** The console's route. */
  link: string;
  read: boolean;
  created_at: string;
}

/** `GET /api/inbox`. */
export interface InboxSummary {
  unread: number;
}
