import type { ApiRecord } from "../../runtime/api.ts";
import type { TopicName } from "../comments/api.ts";

/** `upheld`: the ruling stands. `closed`: there was nothing left to decide. */
export type AppealStatus = "open" | "upheld" | "overturned" | "withdrawn" | "closed";

export interface Appeal extends ApiRecord {
  resource: TopicName;
  record_id: string;
  game: string;
  /** The record in a few words, and its route in the console. */
  title: string;
  link: string;
  ruled_by_name: string;
  appellant_id: string;
  appellant_name: string;
  grounds: string;
  status: AppealStatus;
  /** It is open, and nobody now on the staff may decide it. */
  unheard: boolean;
  /** A sentence that says what overturning the ruling does. */
  remedy: string;
  decided_by_name: string | null;
  reason: string | null;
  created_at: string;
  closed_at: string | null;
}

/** `GET /api/appeal_standing`: one record's appeal, or whether the viewer can make it. */
export interface AppealStanding {
  appeal: Appeal | null;
  may_appeal: boolean;
  /** The viewer may appeal, but nobody now on the staff could decide it. */
  unheard: boolean;
}
