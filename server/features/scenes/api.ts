import type { ApiRecord } from "../../runtime/api.ts";
import type { Turn } from "../comments/api.ts";

export type SceneStatus = "pending" | "approved" | "rejected" | "withdrawn";

/** A character's claim for one scene. Like the ledger, it is for its owner and staff. */
export interface SceneClaim {
  status: "unclaimed" | "paid" | "reversed";
  /** Why it cannot be claimed now, or null. */
  blocked: string | null;
  /** What the character has been paid for scenes of that week. */
  week_claimed: number;
}

export interface SceneParticipant {
  character_id: string;
  name: string;
  owner_id: string;
  owner_name: string;
  /** For staff. */
  owner_suspended?: boolean;
  status: "invited" | "confirmed" | "dropped";
  claim?: SceneClaim;
}

export interface Scene extends ApiRecord {
  game: string;
  title: string;
  url: string;
  summary: string;
  played_at: string;
  /** The date, if no time was given. `played_at` is then its start in the game's time zone. */
  played_on: string | null;
  /** The date of the Monday that begins its week, in the game's time zone. */
  week: string;
  status: SceneStatus;
  /** Everyone who was not dropped has confirmed. */
  confirmed: boolean;
  /** Those who were not dropped. */
  character_ids: string[];
  participants: SceneParticipant[];
  submitter_id: string;
  submitter_name: string;
  reviewer_name: string | null;
  notes: string | null;
  /** Who owes an answer in its thread, while it is pending. */
  turn: Turn | null;
  created_at: string;
  closed_at: string | null;
  version: number;
}

/** `GET /api/scene_week`: how far the viewer's active characters are from this week's cap. */
export interface SceneWeek {
  week: string;
  ends_at: string;
  cap: number;
  characters: { character_id: string; name: string; claimed: number; remaining: number }[];
}
