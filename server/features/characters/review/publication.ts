import { findGame, kindsOfSheet } from "../../../engine/index.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import {
  type Context,
  type FinishedAction,
  Pace,
  type RuleFinding,
  type WriteContext,
} from "../../../runtime/index.ts";
import { batches } from "../../../store/index.ts";
import { characterPages, problemsOf } from "../character.ts";
import { DETAILS_WITHHELD, seesMessages, sightOf } from "../views/visible.ts";
import { characterCheckerOf } from "./sheet.ts";

/** Vetoes rules that would lose or expose what a sheet holds, and flags each that they newly forbid. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const findings: RuleFinding[] = [];
  const pace = new Pace();
  for (const live of kindsOfSheet(context.rules)) {
    const successor = findGame(next, live.id);
    const review = await characterCheckerOf(context, live, successor);
    for await (const page of characterPages(context, live.id)) {
      for (const character of page) {
        if (pace.isDue) await pace.pause();
        const found = review(character).findings;
        const [first] = found;
        if (!first) continue;
        const withheld = { ...first, message: `${character.name}: ${DETAILS_WITHHELD}` };
        findings.push(
          ...(seesMessages(character, sightOf(character, context)) ? found : [withheld]),
        );
      }
    }
  }
  return findings;
}

/** Once other rules are live, marks the sheets that they forbid. */
export async function flagAfterPublishing(
  context: WriteContext,
  { changes }: FinishedAction,
): Promise<void> {
  if (!changes.some(({ resource }) => resource === "rule_versions")) return;
  const { tx } = context;
  const rules = await context.runtime.rules.live(tx);
  await tx.updateTable("characters").set({ flagged: 0 }).where("flagged", "=", 1).execute();
  const pace = new Pace();
  for (const game of kindsOfSheet(rules)) {
    for await (const page of characterPages({ db: tx, rules }, game.id)) {
      const broken: string[] = [];
      for (const character of page) {
        if (pace.isDue) await pace.pause();
        if (problemsOf(game, character).length > 0) broken.push(character.id);
      }
      for (const ids of batches(broken)) {
        await tx.updateTable("characters").set({ flagged: 1 }).where("id", "in", ids).execute();
      }
    }
  }
}
