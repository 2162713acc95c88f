import { npcFrom, statBlockFields } from "../../engine/encounters/index.ts";
import type { CharacterState, Game } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { splitStored } from "../../engine/sheet/stored.ts";
import { type Context, Pace, type RuleFinding } from "../../runtime/index.ts";
import { type SheetChecker, sheetCheckerOf } from "../characters/index.ts";
import { gameOf } from "../games/index.ts";
import { bestiary } from "./resource.ts";

/** A block is never asked for a story or a date, so a figure that reads one is no reason to refuse. */
function withStory<State extends CharacterState>(game: Game, state: State): State {
  const asked = statBlockFields(game);
  const sheet = { ...state.sheet };
  for (const { id, type, optional } of game.sheet) {
    if (asked[id] || optional) continue;
    if (type === "text") sheet[id] ??= "";
    if (type === "number") sheet[id] ??= 0;
  }
  return { ...state, sheet };
}

/** Vetoes rules that lose what a stat block uses. Gates bind no monster, so nothing is flagged. */
export async function reviewRules(context: Context, next: RuleSet): Promise<RuleFinding[]> {
  const blocks = await context.db.selectFrom("stat_blocks").selectAll().orderBy("id").execute();
  const findings: RuleFinding[] = [];
  const reviewers = new Map<string, SheetChecker>();
  const pace = new Pace();
  for (const { id, game, name, sheet } of blocks) {
    if (pace.isDue) await pace.pause();
    const live = gameOf(context.rules, game);
    const read = splitStored(live, JSON.parse(sheet));
    const whole = npcFrom(live, read.sheet);
    const npc = {
      ...whole,
      id,
      name,
      sheet: { ...read.sheet, ...whole.sheet },
      unread: read.unread,
    };
    const successor = next.games.find((each) => each.id === game);
    const review =
      reviewers.get(game) ?? sheetCheckerOf(live, successor, { forFigures: withStory });
    reviewers.set(game, review);
    const vetoes = review(npc).findings.filter((one) => one.verdict === "veto");
    if (vetoes.length === 0) continue;
    const [isOpen] = await bestiary.find(context, [id]);
    const message = isOpen
      ? `In the bestiary, ${vetoes.map((veto) => veto.message).join(" ")}`
      : "A stat block that you cannot open would not work under these rules.";
    findings.push({ verdict: "veto", message, resource: bestiary.name, record_id: id });
  }
  return findings;
}
