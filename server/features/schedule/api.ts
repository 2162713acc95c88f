// The routes are listed in docs/api.md.
import type { ApiRecord } from "../../runtime/api.ts";

/** One entry of a game's schedule, for one day, week or month. */
export interface ScheduleRun extends ApiRecord<number> {
  game: string;
  entry: string;
  label: string;
  /** The date on which the period began, in the game's time zone. */
  period: string;
  /** How many sheets it changed, how many of those are reversed, and how many it was refused for. */
  changed: number;
  reversed: number;
  skipped: number;
  created_at: string;
}

/** One entry of `GET /api/schedule`. */
export interface Upcoming {
  game: string;
  entry: string;
  label: string;
  description: string | null;
  every: "day" | "week" | "month";
  next_at: string;
}
