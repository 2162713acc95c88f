import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { type Context, Pace, type RuleFinding } from "../../runtime/index.ts";
import { gameOf, reviewerOf } from "../characters/index.ts";
import { bestiary } from "./resource.ts";
import { npcFrom } from "./sheet.ts";

/** Vetoes rules that drop what a stat block uses. Gates bind no monster, so nothing is flagged. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const blocks = await context.db.selectFrom("stat_blocks").selectAll().orderBy("id").execute();
  const findings: RuleFinding[] = [];
  const reviewers = new Map<string, ReturnType<typeof reviewerOf>>();
  const pace = new Pace();
  for (const { id, game, name, sheet } of blocks) {
    if (pace.isDue) await pace.pause();
    const live = gameOf(context.rules, game);
    const npc = { ...npcFrom(live, JSON.parse(sheet)), id, name, flagged: false };
    const successor = next.games.find((each) => each.id === game);
    const review = reviewers.get(game) ?? reviewerOf(live, successor);
    reviewers.set(game, review);
    const vetoes = review(npc).findings.filter((one) => one.verdict === "veto");
    if (vetoes.length === 0) continue;
    const [isOpen] = await bestiary.find(context, [id]);
    const message = isOpen
      ? `In the bestiary, ${vetoes.map((veto) => veto.message).join(" ")}`
      : "A stat block that you cannot open uses something that these rules drop.";
    findings.push({ verdict: "veto", message, resource: bestiary.name, record_id: id });
  }
  return findings;
}
