import Type from "typebox";
import { inputChecker } from "../../compiler/index.ts";
import { RuleError, type Values } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { defineQuery, invalid } from "../../runtime/index.ts";
import { quickThread } from "../../workers/index.ts";
import type { Counted, OddsComparison } from "./api.ts";
import { workingDraft } from "./drafts/files.ts";

interface Question {
  game: string;
  check: string;
  input: Values;
}

async function count(
  rules: RuleSet,
  { check, input, ...question }: Question,
  signal: AbortSignal,
): Promise<Counted> {
  const game = rules.games.find(({ id }) => id === question.game);
  if (!game?.checks.some(({ id }) => id === check)) {
    return { refusal: `These rules have no check "${check}" in the game "${question.game}".` };
  }
  const faults = inputChecker(game, check)(input);
  if (faults.length > 0) return { refusal: faults.map(({ message }) => message).join(" ") };
  try {
    return { outcomes: await quickThread.run("odds", { game, check, input }, { signal }) };
  } catch (error) {
    if (error instanceof RuleError) return { refusal: error.message };
    throw error;
  }
}

export const oddsQuery = defineQuery({
  method: "POST",
  path: "/rules/odds",
  summary: "The exact chance of each outcome of a check, under the live rules and a draft",
  permission: "rules.edit",
  input: Type.Object({
    game: Type.String({ title: "Game", maxLength: 100 }),
    check: Type.String({ title: "Check", maxLength: 100 }),
    input: Type.Unsafe<Values>({ type: "object", title: "Input", additionalProperties: true }),
    draft_id: Type.Optional(Type.String({ title: "Draft", maxLength: 100 })),
  }),
  async run(context): Promise<OddsComparison> {
    const { input, request } = context;
    if ("dice" in input.input)
      throw invalid({ "input.dice": 'Odds count every roll, so leave "dice" out.' });
    const drafted =
      input.draft_id === undefined ? null : await workingDraft(context, input.draft_id);
    const live = await count(context.rules, input, request.signal);
    const draft = drafted && (await count(drafted.ruleSet, input, request.signal));
    // One side may refuse what the other counts, as when the draft adds the check.
    if ("refusal" in live && (!draft || "refusal" in draft))
      throw invalid(draft?.refusal ?? live.refusal);
    return { live, draft };
  },
});
