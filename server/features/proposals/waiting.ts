import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can, mayDealWith } from "../../runtime/index.ts";
import { linkTo } from "./notices.ts";
import { withSheets } from "./proposal.ts";
import { onSide } from "./resource.ts";

const MAX_ITEMS = 10;

async function toAnswer(context: Context): Promise<WaitingItem[]> {
  const rows = await context.db
    .selectFrom("proposals")
    .selectAll()
    .where("status", "=", "open")
    .where((eb) => onSide(eb, context, "to_id", "spends"))
    .orderBy("created_at")
    .limit(MAX_ITEMS)
    .execute();
  return (await withSheets(context, rows)).map((proposal) => ({
    key: `proposals.${proposal.id}`,
    label: `${proposal.terms.title} from ${proposal.from.name}`,
    detail: `${proposal.to.name} has not answered yet`,
    games: [proposal.game],
    since: proposal.created_at,
    link: linkTo(proposal),
  }));
}

async function toReview({ db, viewer }: Context): Promise<WaitingItem[]> {
  if (!can(viewer, "applications.review") || !can(viewer, "staff.view")) return [];
  const agreed = await db
    .selectFrom("proposals")
    .innerJoin("characters as giver", "giver.id", "from_id")
    .innerJoin("characters as taker", "taker.id", "to_id")
    .select(["proposals.game", "updated_at", "giver.owner_id as one", "taker.owner_id as other"])
    .where("proposals.status", "=", "agreed")
    .orderBy("updated_at")
    .execute();
  const impartial = agreed.filter(
    ({ one, other }) => mayDealWith(viewer, one) && mayDealWith(viewer, other),
  );
  const [oldest] = impartial;
  if (!oldest) return [];
  return [
    {
      key: "proposals.review",
      label: impartial.length === 1 ? "Trade to review" : "Trades to review",
      count: impartial.length,
      games: [...new Set(impartial.map(({ game }) => game))],
      since: oldest.updated_at,
      link: `/proposals?filter=${encodeURIComponent(JSON.stringify({ status: "agreed" }))}`,
    },
  ];
}

export async function waiting(context: Context): Promise<WaitingItem[]> {
  return [...(await toReview(context)), ...(await toAnswer(context))];
}
