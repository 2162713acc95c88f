import { DateTime } from "luxon";
import { type Context, limitOf } from "../../runtime/index.ts";
import type { Row } from "../../store/index.ts";
import type { Hold } from "./api.ts";

type Moment = Pick<Context, "rules" | "now">;

function shifted(time: string, days: number): string {
  return DateTime.fromISO(time, { zone: "UTC" }).plus({ days }).toJSDate().toISOString();
}

/** A hold that began at or before this has lapsed. */
export function lapsedAt({ rules, now }: Moment): string {
  const days = limitOf(rules, "review_claim_days");
  return days === undefined ? "" : shifted(now, -days);
}

/** Who has taken an application, unless that has lapsed. */
export function holdOf(
  moment: Moment,
  { taken_by, taken_at }: Row<"applications">,
  nameOf: (userId: string) => string,
): Hold | null {
  if (!taken_by || !taken_at || taken_at <= lapsedAt(moment)) return null;
  const days = limitOf(moment.rules, "review_claim_days");
  const until = days === undefined ? null : shifted(taken_at, days);
  return { user_id: taken_by, user_name: nameOf(taken_by), until };
}
