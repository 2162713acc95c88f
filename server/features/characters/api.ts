// The routes are listed in docs/api.md.
import type {
  Balances,
  DerivedFigure,
  Offer,
  Sheet,
  ShownResult,
  Values,
} from "../../engine/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import type { ApiRecord, Change } from "../../runtime/api.ts";

export type CharacterStatus = "active" | "retired" | "dead";

export interface StaffNote {
  id: string;
  author_id: string;
  author_name: string;
  text: string;
  created_at: string;
}

/** `sheet`, `derived` and `balances` hold only what the viewer may see. */
export interface CharacterRecord extends ApiRecord {
  game: string;
  name: string;
  owner_id: string;
  owner_name: string;
  status: CharacterStatus;
  portrait_id: string | null;
  /** A group's `game` names its kind too, as in `heists.crew`. It is its own owner. */
  is_group: boolean;
  /** Whether the viewer buys, trades and applies for it. */
  played: boolean;
  /** What its formulas read of the groups that it is in, by kind. */
  groups?: Values;
  sheet: Sheet;
  derived: Values;
  balances: Balances;
  created_at: string;
  version: number;
  /** For its owner and staff: whether the live rules would forbid the sheet, and why. */
  flagged?: boolean;
  problems?: string[];
  /** In the staff view, oldest first. */
  notes?: StaffNote[];
}

/** `GET /api/characters/:id/figures`. */
export interface SheetFigures {
  figures: DerivedFigure[];
  track_sizes: Record<string, number>;
}

export interface MoveOffer extends Offer {
  /** Whether it can draw dice, and so has no preview. */
  rolls: boolean;
}

/** `GET /api/characters/:id/offers`, for its owner and staff. */
export interface CharacterOffers {
  /** Whether this viewer may fill in the inputs of a move that are marked `staff`. */
  as_staff: boolean;
  purchases: Offer[];
  applications: Offer[];
  moves: MoveOffer[];
}

export type ChangeKind =
  | "creation"
  | "opening"
  | "purchase"
  | "approval"
  | "move"
  | "payout"
  | "scene"
  | "fight"
  | "correction"
  | "adjustment"
  | "status"
  | "transfer"
  | "edit"
  | "membership"
  | "trade"
  | "schedule"
  | "carry_over"
  | "reversal";

/** The record that caused a change, such as an application or an event. */
export interface ChangeSource {
  resource: string;
  id: string;
}

/** Why a change was made, as the timeline and the ledger both show it. */
export interface ChangeCause {
  kind: ChangeKind;
  kind_label: string;
  summary: string;
  reason: string | null;
  source: ChangeSource | null;
  actor_id: string | null;
  actor_name: string;
}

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

/** One entry of a character's timeline. */
export interface CharacterChange extends ApiRecord<number>, ChangeCause {
  character_id: string;
  /** The other sheet in a trade, a membership or a move with targets. */
  other: { id: string; name: string } | null;
  changes: Change[];
  roll: Roll | null;
  reverses_id: number | null;
  reversed_by_id: number | null;
  created_at: string;
  rules_hash: string;
}

export interface ReversalStep {
  id: number;
  summary: string;
  created_at: string;
}

/** `GET /api/character_changes/:id/reversal`: what reversing a change would take. */
export interface ReversalOutlook {
  /** The change, and those that are only ever reversed with it. */
  together: ReversalStep[];
  /** What stands in the way, if anything. */
  obstacles: string[];
  /** The later changes that must be reversed first, newest first. Null if none would help. */
  chain: ReversalStep[] | null;
}

/** Answered beside the character by an action that changed it. */
export interface ChangeReceipt {
  change_id: number;
  roll_id: string | null;
}

/** A move's form, filled in and kept under a name. */
export interface SavedRoll extends ApiRecord {
  character_id: string;
  name: string;
  move: string;
  input: Values;
  version: number;
}

/** The id of an event in a character's stream. A portrait changes under the same version. */
export function stampOf({
  version,
  portrait_id,
}: Pick<CharacterRecord, "version" | "portrait_id">): string {
  return portrait_id ? `${version}.${portrait_id}` : String(version);
}
