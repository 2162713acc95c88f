import { findGame, gameIdOf } from "../../engine/index.ts";
import type { WaitingItem } from "../../runtime/api.ts";
import { type Context, can } from "../../runtime/index.ts";

function listOf(kind: string): string {
  const game = gameIdOf(kind);
  if (game !== kind) return `/groups?game=${game}`;
  return `/characters?filter=${encodeURIComponent(JSON.stringify({ game, flagged: true, status: "active" }))}`;
}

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
    detail: game === gameIdOf(game) ? undefined : findGame(rules, game)?.label,
    games: [game],
    count,
    link: listOf(game),
    tone: "warning",
  }));
}
