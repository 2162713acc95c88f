import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can } from "../../runtime/index.ts";
import { type AppealRow, appeals } from "./resource.ts";
import { mayDecide } from "./ruling.ts";

function itemFor(key: string, open: AppealRow[], words: string, detail?: string): WaitingItem[] {
  const [oldest] = open;
  if (!oldest) return [];
  const count = open.length;
  const label = `${count === 1 ? "Appeal" : "Appeals"} ${words}`;
  const games = [...new Set(open.map(({ about }) => about.summary.game))];
  const link = count === 1 ? oldest.about.summary.link : "/appeals";
  return [{ key: `appeals.${key}`, label, detail, count, games, since: oldest.created_at, link }];
}

function ownItem({ id, about, unheard, created_at }: AppealRow): WaitingItem {
  const { phrase, game, link } = about.summary;
  return {
    key: `appeals.${id}`,
    label: unheard ? "Your appeal waits for another member of staff" : "Your appeal is with staff",
    detail: `About ${phrase}`,
    games: [game],
    since: created_at,
    link,
  };
}

export async function waiting(context: Context): Promise<WaitingItem[]> {
  const { viewer } = context;
  const ids = await appeals.selection.allIds(context, { filter: { status: "open" } });
  const open = await appeals.find(context, ids);
  const toDecide = open.filter((appeal) => mayDecide(viewer, appeal, appeal.about));
  const appoints = can(viewer, "users.manage") && can(viewer, "staff.view");
  const unheard = appoints ? open.filter((appeal) => appeal.unheard) : [];
  return [
    ...itemFor("decide", toDecide, "to decide"),
    ...itemFor("unheard", unheard, "that nobody can decide", "Give someone else a staff role"),
    ...open.filter(({ appellant_id }) => appellant_id === viewer.id).map(ownItem),
  ];
}
