import { findGame } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { type Context, Pace, type RuleFinding } from "../../runtime/index.ts";
import { type Character, gameOf, readUnder } from "../characters/index.ts";
import { loadApplications } from "./load.ts";
import { reviewOf } from "./rule-review.ts";
import { OPEN } from "./status.ts";

function underNext(live: RuleSet, next: RuleSet, character: Character): Character {
  const game = findGame(next, character.game);
  if (!game) return character;
  return { ...character, ...readUnder(gameOf(live, game.id), game, character) };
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
    const character =
      application.character && underNext(context.rules, next, application.character);
    const { refusal } = await reviewOf({ ...context, rules: next }, { ...application, character });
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
