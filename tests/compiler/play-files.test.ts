import { expect, test } from "vitest";
import { compile } from "../../server/compiler/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { RULES_FOLDER } from "../support/app.ts";

const files = (await readRuleFolder(RULES_FOLDER)).filter(({ path }) =>
  /^(platform|games\/vampire_v5)\//.test(path),
);

test.each([
  ["follow_ups", "dice: regular", "dice: regulars", 'There is no group of dice "regulars".'],
  ["follow_ups", "[test, frenzy]", "[test, rouse]", 'no move with this check called "rouse"'],
  ["follow_ups", "after: offer_cost", "after: offer", 'There is no follow-up "offer".'],
  ["follow_ups", "roll.win_at_a_cost", "roll.win_at_cost", "win_at_cost"],
  [
    "follow_ups",
    "common: [reroll]",
    "by: anyone",
    "Only a character's owner re-rolls or adds to a roll.",
  ],
  ["follow_ups", "keep_failure:", "keep_roll:", '"keep_roll" is taken.'],
  ["encounters", "score: successes", "score: if_won", 'There is no labelled number "if_won".'],
  ["encounters", "margin: amount", "margin: source", 'There is no number input "source".'],
  ["encounters", "hunger: harm", "clan: harm", 'There is no track "clan".'],
  ["encounters", "  bars:", "  closing_move: rouse\n  bars:", "has no input and rolls no dice"],
  ["encounters", "skill: brawl,", "skill: brall,", "brall"],
  ["encounters", ", source: blunt", "", '"source" needs a value.'],
  ["encounters", "source: blunt", "source: blunt, amount: 2", 'no field "amount" to fill in'],
  [
    "encounters",
    "  punch:",
    "  punch:\n        move: mend",
    'a tactic is an intent, so drop "move"',
  ],
  ["encounters", "  punch:", "  punch:\n        when: opponent.derived.helth > 1", "helth"],
  [
    "encounters",
    "contest_reroll:",
    "keep_failure:",
    'no re-roll without a cost called "keep_failure"',
  ],
  ["encounters", "it < settings.success_face", "it", "must be true or false"],
  ["encounters", "    tactics:", "    conclusion: flee\n    tactics:", '"most_wins" called "flee"'],
  [
    "encounters",
    "    tactics:",
    "    goal: hunger > 3\n    tactics:",
    "Contests end by themselves",
  ],
])("%s.yaml with %j as %j is refused", (name, right, wrong, message) => {
  const file = `games/vampire_v5/${name}.yaml`;
  const broken = files.map(({ path, text }) => ({
    path,
    text: path === file ? text.replace(right, wrong) : text,
  }));
  expect(compile(broken).diagnostics).toMatchObject([
    { file, message: expect.stringContaining(message) },
  ]);
});
