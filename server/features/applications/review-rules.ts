import { findGame } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { type Context, Pace, type RuleFinding } from "../../runtime/index.ts";
import { readUnder } from "../characters/index.ts";
import { Carry, gameOf } from "../games/index.ts";
import { carryAnswers, carryForm, carryRolls } from "./carry-over.ts";
import type { Submitted } from "./judge.ts";
import { loadApplications } from "./load.ts";
import { RESPEC, respecFields } from "./respec/form.ts";
import { reviewOf } from "./rule-review.ts";
import { OPEN } from "./status.ts";

function underNext(rules: RuleSet, next: RuleSet, application: Submitted): Submitted {
  const [live, game] = [rules, next].map((each) => findGame(each, application.game));
  if (!live || !game) return application;
  const carry = new Carry(live, game);
  const { character, filledIn, data, rolled } = application;
  const ownGame = character && findGame(next, character.game);
  const read = ownGame && readUnder(gameOf(rules, ownGame.id), ownGame, character);
  const { source, kind } = application;
  const input =
    source === RESPEC
      ? respecFields(live.purchases)
      : live[source].find(({ id }) => id === kind)?.input;
  return {
    ...application,
    character: character && { ...character, ...read },
    data: carryAnswers(carry, application, input ?? {}, data),
    filledIn: carryForm(carry, application, filledIn),
    rolled: carryRolls(carry, rolled),
  };
}

/** Flags each open application that passes today, and would not under the next rules. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const open = context.db.selectFrom("applications").selectAll().where("status", "in", OPEN);
  const findings: RuleFinding[] = [];
  const pace = new Pace();
  for (const row of await open.orderBy("id").execute()) {
    if (pace.isDue) await pace.pause();
    // One at a time, since loading an application judges it.
    const [application] = await loadApplications([row], context);
    if (!application || application.review?.refusal) continue;
    const carried = underNext(context.rules, next, application);
    const { refusal } = await reviewOf({ ...context, rules: next }, carried);
    if (refusal === null) continue;
    findings.push({
      verdict: "flag",
      message: `The application "${application.title}" could not be approved. ${refusal}`,
      resource: "applications",
      record_id: application.id,
    });
  }
  return findings;
}
