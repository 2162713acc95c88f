import type { Expression, SqlBool } from "kysely";
import {
  type Context,
  can,
  defineResource,
  type GroupRight,
  ownersFor,
  type Where,
} from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import { userNames } from "../users/index.ts";
import type { Lot, Proposal } from "./api.ts";
import {
  describeLots,
  type LoadedProposal,
  type SeenLot,
  STATUS_LABELS,
  withSheets,
} from "./proposal.ts";

type Condition = Expression<SqlBool>;

export interface ProposalRow extends LoadedProposal {
  author_name: string;
}

async function load(rows: Row<"proposals">[], context: Context): Promise<ProposalRow[]> {
  const names = await userNames(
    context.db,
    rows.map((row) => row.author_id),
  );
  return (await withSheets(context, rows)).map((row) => ({
    ...row,
    author_name: names.get(row.author_id) ?? "",
  }));
}

/** Whether the viewer has `right` for the sheet on this side, or may invite if that is what it is about. */
export function onSide(
  eb: Where<"proposals">,
  { db, viewer }: Context,
  side: "from_id" | "to_id",
  right: GroupRight,
): Condition {
  const has = (needed: GroupRight): Condition =>
    eb(
      side,
      "in",
      db.selectFrom("characters").select("id").where("owner_id", "in", ownersFor(viewer, needed)),
    );
  const isAboutMembers = eb("kind", "in", ["invitation", "request"]);
  return eb.or([
    eb.and([isAboutMembers, has("invites")]),
    eb.and([eb.not(isAboutMembers), has(right)]),
  ]);
}

function involving(eb: Where<"proposals">, context: Context): Condition {
  return eb.or([onSide(eb, context, "from_id", "sees"), onSide(eb, context, "to_id", "sees")]);
}

function shown(lots: SeenLot[]): Lot[] {
  return lots.map(({ seen: _seen, ...lot }) => lot);
}

export const proposals = defineResource<"proposals", Proposal, ProposalRow>({
  name: "proposals",
  noun: "proposal",
  table: "proposals",
  permission: "signed_in",
  scope: (eb, context) => (can(context.viewer, "staff.view") ? undefined : involving(eb, context)),
  load,
  fields: {
    // Only the two sides and staff have these rows in scope.
    public: {
      game: true,
      kind: true,
      title: ({ terms }) => terms.title,
      author_id: true,
      author_name: true,
      from_id: true,
      from_name: ({ from }) => from.name,
      to_id: true,
      to_name: ({ to }) => to.name,
      gives: ({ terms }) => shown(terms.gives),
      gets: ({ terms }) => shown(terms.gets),
      details: ({ terms }) => terms.details,
      message: true,
      status: true,
      reason: true,
      created_at: true,
      updated_at: true,
      version: true,
    },
  },
  filters: {
    game: "game",
    kind: "kind",
    status: "status",
    author_id: "author_id",
    character_id: { where: (id, eb) => eb("from_id", "=", id).or("to_id", "=", id) },
    mine: {
      where: (wanted, eb, context) =>
        wanted === "true" ? involving(eb, context) : eb.not(involving(eb, context)),
    },
  },
  sorts: { created_at: "created_at", updated_at: "updated_at", status: "status", kind: "kind" },
  defaultSort: ["created_at", "DESC"],
  csv: () => ({
    When: ({ created_at }) => created_at,
    What: ({ title }) => title,
    From: ({ from_name }) => from_name,
    To: ({ to_name }) => to_name,
    Gives: ({ gives }) => describeLots(gives),
    Gets: ({ gets }) => describeLots(gets),
    Status: ({ status }) => STATUS_LABELS[status],
    Message: ({ message }) => message,
  }),
});
