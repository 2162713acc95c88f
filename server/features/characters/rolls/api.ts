import type { ShownResult } from "../../../engine/index.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import type { ApiRecord } from "../../../runtime/api.ts";

/** Something that can be sent to a roll's `follow_up`. */
export interface FollowUpOffer {
  id: string;
  label: string;
  description: string;
  form: FormSchema;
  blocked: string | null;
}

/** A follow-up that was made. */
interface RollStep {
  change_id: number;
  follow_up: string;
  summary: string;
  says: string | null;
  actor_name: string;
}

export interface Roll extends ApiRecord {
  character_id: string;
  change_id: number;
  move: string;
  summary: string;
  checks: ShownResult[];
  /** What the dice called for that could not be done in full, and why. */
  held: string[];
  rerolls_id: string | null;
  rerolled_by_id: string | null;
  reversed: boolean;
  steps: RollStep[];
  /** What this viewer can still do about it. */
  follow_ups: FollowUpOffer[];
  created_at: string;
  rules_hash: string;
}
