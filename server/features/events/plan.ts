// What is settled about an event before it is played: its time, announcement, risk and places.

import { type Risk, risksOf } from "../../engine/encounters/index.ts";
import { findGame } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { Row } from "../../store/index.ts";
import type { EventStage } from "./api.ts";

type Timed = Pick<Row<"events">, "starts_at" | "announced_at" | "called_off_at">;

const WHY_CLOSED: Record<EventStage, string | null> = {
  unannounced: "This event has not been announced.",
  upcoming: null,
  started: "This event has started, so its sign-ups are closed.",
  called_off: "This event was called off.",
};

export function stageOf(event: Timed, now: string): EventStage {
  if (event.announced_at === null || event.starts_at === null) return "unannounced";
  if (event.called_off_at !== null) return "called_off";
  return event.starts_at > now ? "upcoming" : "started";
}

/** Why nobody can sign up or withdraw, if that is so. */
export function whyClosed(event: Timed, now: string): string | null {
  return WHY_CLOSED[stageOf(event, now)];
}

/** Why no encounter can be played for it, if that is so. */
export function whyNotOn(event: Timed, now: string): string | null {
  return stageOf(event, now) === "started" ? null : whyClosed(event, now);
}

/** The risk that it names, or else the only one that its game has. */
export function riskOfEvent(
  rules: RuleSet,
  event: Pick<Row<"events">, "game" | "risk">,
): Risk | undefined {
  const game = findGame(rules, event.game);
  const risks = game && !game.group ? risksOf(game) : [];
  if (event.risk === null) return risks.length === 1 ? risks[0] : undefined;
  return risks.find(({ id }) => id === event.risk);
}

export function linkTo({ id }: { id: string }): string {
  return `/events/${id}/show`;
}
