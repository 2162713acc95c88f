import { LRUCache } from "lru-cache";
import type { Game } from "../../engine/index.ts";
import type { Activity } from "../../engine/roster/question.ts";
import type { Context } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import type { Character } from "../characters/index.ts";
import { todayIn } from "../games/index.ts";
import { lastPlayed } from "./last-played.ts";
import { tallyFor } from "./tally.ts";

/** Every time zone's days begin on a quarter of an hour. */
const QUARTER_MS = 900_000;
const EVERYTHING = ["last_played", "last_seen", "earned", "spent"];

const days = new LRUCache<string, number>({ max: 50_000 });

/** Working out a day in a time zone takes longer than reading a sheet. */
function dayOf(game: Game, time: string | undefined): number | undefined {
  if (time === undefined) return undefined;
  const key = `${game.time_zone} ${Math.floor(Date.parse(time) / QUARTER_MS)}`;
  const day = days.get(key) ?? todayIn(game, time);
  days.set(key, day);
  return day;
}

/** What these sheets' histories add up to, as far as it is `wanted`. The caller decides who sees it. */
export async function readActivity(
  context: Context,
  sheets: Character[],
  wanted = EVERYTHING,
): Promise<(game: Game, sheet: Character) => Activity> {
  const tally = wanted.some((name) => name !== "last_played") ? await tallyFor(context) : undefined;
  const played = new Map<string, string>();
  for (const batch of batches(wanted.includes("last_played") ? sheets.map(({ id }) => id) : [])) {
    for (const { id, at } of await lastPlayed(context, batch)) played.set(id, at);
  }
  return (game, { id, owner_id }) => {
    const activity: Activity = {
      last_played: dayOf(game, played.get(id)),
      last_seen: dayOf(game, tally?.seen.get(owner_id)),
      earned: {},
      spent: {},
    };
    const totals = tally?.totals.get(id);
    for (const currency of game.currencies) {
      activity.earned[currency.id] = totals?.earned[currency.id] ?? 0;
      activity.spent[currency.id] = totals?.spent[currency.id] ?? 0;
    }
    return activity;
  };
}
