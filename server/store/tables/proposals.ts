import { defineTable, id, integer, nullable, references, text, version } from "../table.ts";

type ProposalStatus =
  "open" | "agreed" | "done" | "declined" | "withdrawn" | "denied" | "closed" | "reversed";

/** What one sheet asks of another. */
const proposals = defineTable(
  "proposals",
  {
    id: id(),
    game: text(),
    kind: text<"trade" | "move" | "invitation" | "request">(),
    author_id: references("users"),
    from_id: references("characters"),
    to_id: references("characters"),
    /** JSON: what is proposed, as it was shown. It never changes, but for erasure. */
    terms: text(),
    message: text(),
    /** For a move: the change in which it was made. */
    change_id: nullable(integer()),
    status: text<ProposalStatus>(),
    accepted_by: nullable(text()),
    /** Why staff denied or reversed it, or why it closed by itself. */
    reason: nullable(text()),
    reason_by: nullable(text()),
    created_at: text(),
    updated_at: text(),
    version: version(),
  },
  { indexes: [["from_id"], ["to_id"], ["author_id"], ["change_id"], ["status", "created_at"]] },
);

export const proposalTables = [proposals];
