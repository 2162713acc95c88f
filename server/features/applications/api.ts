// The routes are listed in docs/api.md.
import type { Balances, Inspection, Offer, RolledStat, Sheet, Values } from "../../engine/index.ts";
import type { ApiRecord } from "../../runtime/api.ts";
import type { StaffNote } from "../characters/api.ts";
import type { Turn } from "../comments/api.ts";

export type ApplicationStatus =
  "pending" | "changes_requested" | "approved" | "denied" | "withdrawn" | "closed" | "undone";

/** The rule file that declares a kind. A respec needs none. */
export type KindSource = "applications" | "purchases" | "respec";

/** The `data` of a respec. */
export type RespecData = {
  /** Purchases, by their ids in the character's timeline. */
  give_back: number[];
  /** In order, each as a purchase's id and its input: `{ stat: { target: "agi" } }`. */
  buy?: Record<string, Values>[];
  context?: string;
};

/** A purchase, with what it adds to each balance. */
export interface RespecLine {
  summary: string;
  amounts: Balances;
}

/** What a respec refunds and costs today. */
export interface RespecStatement {
  given_back: RespecLine[];
  bought: RespecLine[];
  before: Balances;
  after: Balances;
}

/** `POST /api/characters/:id/respec_quote`: a respec so far, up to the first thing that is refused. */
export interface RespecQuote extends RespecStatement {
  refusal: string | null;
  /** What can be given back, newest first, with its refund. */
  returnable: (RespecLine & { id: number; created_at: string })[];
  /** The sheet that it would leave, and what that could buy next. */
  sheet: Sheet;
  offers: Offer[];
}

export interface Revision {
  number: number;
  /** `reopened`: a denial was overturned on appeal. Like `withdrawn`, it repeats the answers. */
  action: "submitted" | "resubmitted" | "withdrawn" | "reopened";
  data: Values;
  response: string | null;
  created_at: string;
  rules_hash: string;
}

export interface Decision {
  status: ApplicationStatus;
  /** The revision that was decided on. */
  revision: number;
  actor_name: string;
  notes: string | null;
  created_at: string;
  rules_hash: string;
}

/** What today's rules and sheet make of an open application. */
export interface RuleReview extends Omit<Inspection, "violations"> {
  /** Why an approval would be refused, or null. */
  refusal: string | null;
  /** The currencies and spendable points that an approval would take. */
  counts_on: { label: string; amount: number }[];
  respec?: RespecStatement;
}

export interface Hold {
  user_id: string;
  user_name: string;
  /** Null if it never lapses. */
  until: string | null;
}

export interface Application extends ApiRecord {
  game: string;
  source: KindSource;
  kind: string;
  kind_label: string;
  title: string;
  author_id: string;
  author_name: string;
  author_suspended: boolean;
  character_id: string | null;
  character_name: string | null;
  status: ApplicationStatus;
  revision: number;
  /** That of the newest revision. */
  data: Values;
  /** The stats that the rules rolled for a new character. */
  rolled: RolledStat[];
  /** Oldest first, as `decisions` and `notes` are. */
  revisions: Revision[];
  decisions: Decision[];
  review: RuleReview | null;
  taken: Hold | null;
  /** Who owes an answer in its threads, while it is open. */
  turn: Turn | null;
  created_at: string;
  submitted_at: string;
  updated_at: string;
  version: number;
  /** In the staff view. */
  notes?: StaffNote[];
}

/** One entry of `GET /api/application_kinds`. */
export interface KindOffer {
  /** For founding a group, this is the kind of group. */
  game: string;
  kind: string;
  source: KindSource;
  label: string;
  description: string | null;
  /** Why it is locked, or null. */
  blocked: string | null;
}
