import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can } from "../../runtime/index.ts";

/** Flagged sheets are a work list for those who can correct them. */
export async function waiting({ db, viewer, rules }: Context): Promise<WaitingItem[]> {
  if (!can(viewer, "characters.correct") || !can(viewer, "staff.view")) return [];
  const flagged = await db
    .selectFrom("characters")
    .select(["game", (eb) => eb.fn.countAll<number>().as("count")])
    .where((eb) => eb.and({ flagged: 1, status: "active" }))
    .groupBy("game")
    .execute();
  return flagged.map(({ game, count }) => ({
    key: `flagged_sheets_${game}`,
    label: "Sheets that the live rules forbid",
    detail: rules.games.find(({ id }) => id === game)?.label,
    count,
    link: `/characters?filter=${encodeURIComponent(JSON.stringify({ game, flagged: true, status: "active" }))}`,
    tone: "warning",
  }));
}
