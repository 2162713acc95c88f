// The routes are listed in docs/api.md.
import type { Goods, Thing } from "../../engine/index.ts";
import type { ApiRecord } from "../../runtime/api.ts";

export type ProposalKind = "trade" | "move" | "invitation" | "request";

/** `agreed` is a trade that both sides want, and that waits for staff. */
export type ProposalStatus =
  "open" | "agreed" | "done" | "declined" | "withdrawn" | "denied" | "closed" | "reversed";

/** Goods, as they were when they were offered or asked for. */
export interface Lot extends Goods, Pick<Thing, "label" | "details"> {}

/** What one sheet asks of another. */
export interface Proposal extends ApiRecord {
  game: string;
  kind: ProposalKind;
  /** Such as "Gift", or the label of a move. */
  title: string;
  author_id: string;
  author_name: string;
  from_id: string;
  from_name: string;
  to_id: string;
  to_name: string;
  /** For a trade: what `from_id` gives, and what it gets. */
  gives: Lot[];
  gets: Lot[];
  /** For the other kinds: the role, or what the move was given. */
  details: { label: string; value: string }[];
  message: string;
  status: ProposalStatus;
  reason: string | null;
  created_at: string;
  updated_at: string;
  version: number;
}

/** `GET /api/tradables`: what one sheet could give another, and ask of it. */
export interface Tradables {
  from_name: string;
  to_name: string;
  gives: Thing[];
  gets: Thing[];
  /** Why these two cannot trade at all, or null. */
  blocked: string | null;
  /** Staff approve a trade once both sides have agreed. */
  review: boolean;
}
