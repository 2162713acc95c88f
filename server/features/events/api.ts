import type { Balances, Values } from "../../engine/index.ts";
import type { ApiRecord } from "../../runtime/api.ts";

/** The heading of a spreadsheet's column that says whom each row is for. */
export const CHARACTER_COLUMN = {
  id: "character",
  label: "Character",
  aliases: ["character_id", "character_name", "name"],
};

export type EventStatus = "draft" | "partly_applied" | "applied" | "reversed";

/** `left` is unpaid, because the character is the payer's own. */
export type OutcomeStatus = "unpaid" | "left" | "paid" | "reversed";

/** How far it has come in time. Its `status` says how far it has been paid. */
export type EventStage = "unannounced" | "upcoming" | "started" | "called_off";

/** The audit lines of a new plan that are news to those who signed up. */
export const NEWS_LABELS = { time: "Starts", risk: "Risk" };

export type SignUpStatus = "placed" | "waiting";

export interface SignUp {
  character_id: string;
  character_name: string;
  owner_id: string;
  owner_name: string;
  status: SignUpStatus;
  /** False once more is at stake than when its owner signed up. Signing up again accepts that. */
  accepts_risk: boolean;
  /** Whether the viewer plays this character. */
  yours: boolean;
  /** For staff: it can still take part. Once the event has started, one that cannot stays listed. */
  stands?: boolean;
  /** For staff: it is the viewer's own, so another member of staff must run its encounters. */
  barred?: boolean;
}

export interface EventRecord extends ApiRecord {
  game: string;
  name: string;
  /** Empty for players until it has paid someone. */
  description: string;
  status: EventStatus;
  stage: EventStage;
  /** From here to `places` is its plan, which is empty for players until it is announced. */
  starts_at: string | null;
  /** Markdown. */
  announcement: string;
  risk: string | null;
  risk_label: string | null;
  risk_description: string | null;
  may_die: boolean;
  /** Null is no limit. */
  places: number | null;
  /** First come first, which is also the order of the waiting list. */
  sign_ups: SignUp[];
  /** For staff, everyone listed. For others, those who were paid. */
  participants: number;
  created_at: string;
  /** When, and by whom, it was first applied. A late row has its own `settled_at`. */
  applied_at: string | null;
  applied_by_name: string | null;
  /** For staff. */
  version?: number;
  /** For staff. */
  counts?: Record<OutcomeStatus, number>;
}

/** What `apply` answers beside the event. */
export interface Applied {
  paid: number;
  left: number;
}

/** One entry of `GET /api/events/:id/candidates` or `/took_part`. */
export interface Participant {
  character_id: string;
  character_name: string;
  character_status: "active" | "retired" | "dead";
  owner_id: string;
  owner_name: string;
  /** For staff: it is the viewer's own character or group, which another admin must pay. */
  barred?: boolean;
}

/** A participant's row. All but who they are is for the character's owner and staff. */
export interface OutcomeRecord extends ApiRecord, Participant {
  event_id: string;
  event_name: string;
  game: string;
  status?: OutcomeStatus;
  currencies?: Balances;
  /** The game's other columns, as `set_outcomes` takes them. */
  columns?: Values;
  /** Every column as text, as a spreadsheet would hold it. */
  cells?: Record<string, string>;
  amended?: boolean;
  /** When, and by whom, it was last paid, amended, reversed or left. */
  settled_at?: string | null;
  settled_by_name?: string | null;
  /** For staff. */
  version?: number;
}

/** One entry of `GET /api/events/:id/columns`. */
export interface GridColumn {
  id: string;
  label: string;
  kind: "currency" | "effect";
  /** What a new row starts with. */
  initial: string;
  /** Entries that a cell could hold, to offer while typing. */
  suggestions: string[];
  many: boolean;
}
