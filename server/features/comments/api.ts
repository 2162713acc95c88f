import type { Visibility } from "../../engine/rules/platform.ts";
import type { ApiRecord } from "../../runtime/api.ts";
import type { ChangeKind } from "../characters/api.ts";

/** The resources whose records have threads. Of a character's changes, only corrections do. */
export type TopicName = "applications" | "scenes" | "events" | "character_changes";

/** The changes that staff make to a sheet by their own judgement. */
export const CORRECTION_KINDS: ChangeKind[] = ["correction", "adjustment"];

export type CommentStatus = "posted" | "taken_back" | "removed";

/** Who owes an answer. */
export type Turn = "player" | "staff";

export interface Comment extends ApiRecord<number> {
  resource: TopicName;
  record_id: string;
  /** The record in a few words, and its route in the console. */
  title: string;
  link: string;
  /** Null for a comment on the whole record. */
  field: string | null;
  field_label: string | null;
  /** `public` is everyone who can open the record. */
  visibility: Visibility;
  author_id: string;
  author_name: string;
  by_staff: boolean;
  is_question: boolean;
  status: CommentStatus;
  /** Null once it is taken back. Once it is removed, only its author and the staff view read it. */
  text: string | null;
  created_at: string;
}

/** One entry of `GET /api/threads`: where on a record the viewer can comment. */
export interface Thread {
  field: string | null;
  label: string;
  visibility: Visibility;
  /** A sentence that says who reads it. */
  readers: string;
}

/** `GET /api/threads`. */
export interface Threads {
  /** The whole record's comes first. */
  threads: Thread[];
  /** The viewer writes as staff here, and so may mark a comment as a question. */
  may_ask: boolean;
}
