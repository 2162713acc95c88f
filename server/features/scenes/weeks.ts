import { DateTime } from "luxon";
import type { Game } from "../../engine/index.ts";
import { invalid } from "../../runtime/index.ts";
import type { Scene } from "./api.ts";
import type { SceneRules } from "./scene-rules.ts";

const STARTS_WITH_DATE = /^\d{4}-\d\d-\d\d(T|$)/;

/** A time without an offset is taken to be in the game's zone. */
function inZoneOf(game: Game, time: string): DateTime {
  return DateTime.fromISO(time, { zone: game.time_zone ?? "UTC" });
}

/** The week around a time: the date of its Monday, and the instant at which the next begins. */
export function weekOf(game: Game, time: string): { week: string; ends_at: string } {
  const local = inZoneOf(game, time);
  const next = local.plus({ weeks: 1 }).startOf("week");
  return {
    week: local.startOf("week").toFormat("yyyy-MM-dd"),
    ends_at: next.toJSDate().toISOString(),
  };
}

export function dateOf(game: Game, time: string): string {
  return inZoneOf(game, time).toLocaleString(DateTime.DATE_MED, { locale: "en" });
}

/** The time of play as the store keeps it, if a scene of that time may be submitted now. */
export function readPlayed(
  { game, within_days }: SceneRules,
  typed: string,
  now: string,
): Pick<Scene, "played_at" | "played_on"> {
  const played = inZoneOf(game, typed);
  if (!STARTS_WITH_DATE.test(typed) || !played.isValid) {
    throw invalid({ played_at: "Give the time of play like 2030-01-31T20:00:00Z." });
  }
  const present = inZoneOf(game, now);
  if (played > present) throw invalid({ played_at: "A scene cannot be dated in the future." });
  const hasTime = typed.includes("T");
  const latest = hasTime ? played : played.endOf("day");
  if (latest.plus({ days: within_days }) < present) {
    throw invalid({ played_at: `A scene must be submitted within ${within_days} days of play.` });
  }
  return { played_at: played.toJSDate().toISOString(), played_on: hasTime ? null : typed };
}
