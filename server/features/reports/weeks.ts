import { DateTime } from "luxon";
import type { Game } from "../../engine/index.ts";
import { invalid } from "../../runtime/index.ts";

export interface Week {
  /** The date of its Monday, in the game's time zone. */
  id: string;
  label: string;
  /** Its first instant, and that of the next week, as the store keeps times. */
  start: string;
  end: string;
}

function weekFrom(monday: DateTime): Week {
  return {
    id: monday.toFormat("yyyy-MM-dd"),
    label: monday.toLocaleString(DateTime.DATE_MED, { locale: "en" }),
    start: monday.toJSDate().toISOString(),
    end: monday.plus({ weeks: 1 }).startOf("week").toJSDate().toISOString(),
  };
}

/** So many weeks, oldest first, of which the last holds this date or time. */
export function weeksUntil(game: Game, until: string, count: number): Week[] {
  const last = DateTime.fromISO(until, { zone: game.time_zone ?? "UTC" });
  if (!last.isValid) throw invalid({ until: "Give a date such as 2030-01-31." });
  return Array.from({ length: count }, (_, index) =>
    weekFrom(last.minus({ weeks: count - 1 - index }).startOf("week")),
  );
}

/** The week of one bar, or all of them, newest first. */
export function weeksBehind(weeks: Week[], bar: string | undefined): Week[] {
  return weeks.filter(({ id }) => bar === undefined || id === bar).toReversed();
}
