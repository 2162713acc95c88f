import { findGame } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import type { Context, RuleFinding } from "../../runtime/index.ts";
import { carriesBetween } from "../games/index.ts";
import { carryRisk } from "./carry-over.ts";
import { riskOfEvent, stageOf } from "./plan.ts";

/** Players have signed up to an upcoming event's risk, so it cannot vanish under them. */
async function droppedRisks({ db, rules, now }: Context, next: RuleSet): Promise<RuleFinding[]> {
  const events = await db.selectFrom("events").selectAll().where("starts_at", ">", now).execute();
  const carries = new Map(carriesBetween(rules, next).map(([{ id }, carry]) => [id, carry]));
  return events.flatMap((event): RuleFinding[] => {
    if (event.risk === null || stageOf(event, now) !== "upcoming") return [];
    const carry = carries.get(event.game);
    const risk = carry ? carryRisk(carry, event.risk) : event.risk;
    if (riskOfEvent(next, { game: event.game, risk })) return [];
    const message = `The event "${event.name}" is announced at ${riskOfEvent(rules, event)?.label} risk, which these rules drop. Keep that, with "retired: true", or plan the event with another.`;
    return [{ verdict: "veto", message, resource: "events", record_id: event.id }];
  });
}

export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const played = await context.db.selectFrom("events").select("game").distinct().execute();
  const gone = played.filter(({ game }) => !findGame(next, game));
  if (gone.length === 0) return droppedRisks(context, next);
  return gone.map(({ game }) => ({
    verdict: "veto",
    message: `The game "${game}" still has events.`,
  }));
}
