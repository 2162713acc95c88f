import { expect, test } from "vitest";
import { compile } from "../../server/compiler/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { type Edit, HEISTS } from "../features/groups/heists.ts";
import { rulesWithOnly } from "../low-code/community.ts";

const heists = await readRuleFolder(await rulesWithOnly(HEISTS));
const starter = await readRuleFolder(await rulesWithOnly("starters/games/d20"));

function problemsWith(files: typeof heists, [name, from, to]: Edit): string[] {
  const edited = files.map(({ path, text }) => ({
    path,
    text: path.endsWith(`/${name}.yaml`) ? text.replace(from, to) : text,
  }));
  return compile(edited).diagnostics.map(({ message }) => message);
}

test.each<[string, Edit, RegExp]>([
  ["reading what is private to a group", ["derived", "crew.tier", "crew.balances.coin"], /coin/],
  ["reading a group's text", ["derived", "crew.tier ?? 0", "count([crew.motto])"], /motto/],
  [
    "a gate that rests on a group",
    ["gates", "<= 5", "<= crew.tier ?? 5"],
    /must hold whatever happens to the crew/,
  ],
  [
    "a group's price that is not whole",
    ["group_sheets", "coin: 6", "coin: (tier + 1) / 2"],
    /must be a whole number/,
  ],
  ["trading a track", ["trades", "gems: {}", "hp: {}"], /Only a number, a map of numbers/],
  [
    "trading a currency of events",
    ["currencies", "opening: 20", "events_only: true"],
    /Only events grant Coin/,
  ],
  [
    "a list that differs between the two sides",
    ["group_sheets", "of: { type: choice, table: tools }", "of: { type: choice, table: gems }"],
    /must hold the same on each/,
  ],
  [
    "scheduling a player's move",
    ["schedule", "move: rent", "move: pawn"],
    /move with "by: staff" called "pawn"/,
  ],
  [
    "scheduling a move that asks",
    ["schedule", "move: rent", "move: heal"],
    /Nobody is there to fill in "heal"/,
  ],
  [
    "a target's move that lacks its input",
    ["moves", ", with: { amount: roll.total }", ""],
    /amount/,
  ],
])("check refuses %s", (_what, edit, message) => {
  expect(problemsWith(heists, edit)).toEqual([expect.stringMatching(message)]);
});

test.each<[string, Edit, RegExp]>([
  [
    "that lacks what fights read",
    ["monster", /^ {2}defense.*\n/m, ""],
    /Fights read "defense", which a monster would lack/,
  ],
  [
    "whose field has another type",
    ["monster", "type: text, label: Damage dice, dice: true", "type: flag"],
    /A character's "damage" is/,
  ],
])("check refuses a monster's sheet %s", (_what, edit, message) => {
  expect(problemsWith(starter, edit)).toEqual([expect.stringMatching(message)]);
});
