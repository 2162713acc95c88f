import type { ActorView, Board, DrawnDie, Option, Segment } from "../../engine/encounters/index.ts";
import type { ShownResult } from "../../engine/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import type { ApiRecord } from "../../runtime/api.ts";

export type EncounterStatus = "draft" | "active" | "completed" | "cancelled";

export interface Participant {
  id: string;
  /** Null for an NPC. */
  character_id: string | null;
  name: string;
  owner_id: string | null;
  owner_name: string | null;
  /** Null where there is nothing to acknowledge. */
  acknowledged: boolean | null;
  /** To lasting harm. Null where harm lasts anyway. */
  consents: boolean | null;
  agrees_to_end: boolean;
  /** Those of the encounter's actions that this viewer can name it in. */
  actions: string[];
}

export interface EncounterActor extends Participant, ActorView {
  /** What this viewer can send to `act` for it. */
  options: Option[];
}

export interface Wait {
  /** Null means a manager. */
  actor_id: string | null;
  /** As a noun and as a verb: "defense", "choose a defense". */
  what: string;
  to: string;
  /** Play stops for it, although it is not their turn. */
  interrupts: boolean;
  since: string;
  /** When it takes its default, under the encounter's time limit. */
  due_at: string | null;
  /** Whether it waits for this viewer. */
  yours: boolean;
}

export interface Encounter extends ApiRecord, Pick<Board, "bands" | "notes"> {
  game: string;
  name: string;
  description: string;
  /** The event that it was opened from. */
  event_id: string | null;
  risk: string;
  risk_label: string;
  risk_description: string | null;
  may_die: boolean;
  asks_consent: boolean;
  status: EncounterStatus;
  round: number;
  current_actor_id: string | null;
  /** In turn order. */
  actors: EncounterActor[];
  /** They have asked to join, and a manager has yet to admit them. */
  latecomers: Participant[];
  /** A manager has asked them to join. */
  invited: Participant[];
  awaited: Wait[];
  time_limit_minutes: number | null;
  /** A sentence on who has won, while it runs and after. */
  victory: string | null;
  /** A sentence on what has begun and has no result yet, such as a round that is rolled. */
  unsettled: string | null;
  /** The actors on whose fate a manager must rule before they leave. */
  dying: string[];
  /** What the game calls `advance`. */
  advance_label: string | null;
  /** The actors whose turn `advance` can end. */
  turn_actor_ids: string[];
  /** The game's own fields of `join`, and for a manager those of `add_npcs` and `place`. */
  join_form: FormSchema;
  manager_form: FormSchema | null;
  /** What this viewer can send to `act` with no actor. */
  tools: Option[];
  voidable_step: number | null;
  seed_hash: string | null;
  /** Null until the encounter is completed. */
  seed: string | null;
  dice_drawn: number;
  rules_hash: string;
  created_by: string;
  created_at: string;
  updated_at: string;
  version: number;
}

export interface EncounterLogEntry extends ApiRecord<number> {
  encounter_id: string;
  /** The entries that one request wrote share a step. */
  step: number;
  round: number;
  kind: string;
  text: string;
  /** The same text in pieces. */
  sentence: Segment[];
  checks: ShownResult[];
  /** In Discord's markup, and only what an onlooker may read. */
  discord_text: string;
  dice: DrawnDie[];
  /** The encounter's `seed_hash`, on the entry for its start. */
  seal: string | null;
  voided: boolean;
  voids_step: number | null;
  user_name: string;
  as_manager: boolean;
  created_at: string;
  rules_hash: string;
}
