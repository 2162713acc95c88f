import { readDice } from "../../server/engine/dice.ts";
import type { Check, DiceGroup } from "../../server/engine/format/check.ts";
import type { FormulaSource } from "../../server/engine/format/common.ts";
import type { Operation } from "../../server/engine/format/operation.ts";
import type { Declaration } from "../../server/engine/index.ts";
import { type Game, labelOf } from "../../server/engine/index.ts";
import { formulaWords, type Place, placeOf, wordsFor } from "../../server/engine/words/index.ts";
import {
  type Article,
  type BookRow,
  introOf,
  type Marked,
  markOf,
  type Passage,
  passage,
  row,
} from "./book.ts";
import {
  condition,
  constraintLines,
  effectLines,
  inputRows,
  valueRows,
  valueWords,
} from "./rule-rows.ts";

function diceWords(group: DiceGroup, place: Place): string {
  const say = (source: FormulaSource = 0): string => formulaWords(source, place);
  const { roll, count, sides, times, keep_highest, keep_lowest, explodes, bonus_dice } = group;
  let dice = `${say(count)} dice, with as many sides as: ${say(sides)}`;
  if (typeof sides === "number") {
    dice = typeof count === "number" ? `${count}d${sides}` : `d${sides}, as many as: ${say(count)}`;
  }
  if (roll !== undefined) dice = readDice(String(roll)) ? String(roll) : say(roll);
  const changes = [
    ["The number of dice is multiplied by", times],
    ["Of the highest, keep", keep_highest],
    ["Of the lowest, keep", keep_lowest],
    ["A die brings another if it shows at least", explodes],
    ["Bonus dice", bonus_dice],
  ] as const;
  const said = changes.flatMap(([words, by]) => (by === undefined ? [] : `${words}: ${say(by)}`));
  return [dice, ...said].join(". ");
}

export function checkArticle(game: Game, check: Check): Article {
  const place = placeOf(game, check);
  const dice = Object.values(check.dice ?? {}).flatMap((each) =>
    passage(`${each.label}: ${diceWords(each, place)}`, each, ...Object.keys(each)),
  );
  const ladder = Object.values(check.outcomes ?? {}).flatMap((each) => {
    const text =
      each.when === undefined
        ? `Otherwise ${each.label}`
        : each.label + condition(each.when, place);
    return passage(
      [text, each.description].filter(Boolean).join(". "),
      each,
      "when",
      "label",
      "description",
    );
  });
  const outcome = check.outcome !== undefined && formulaWords(check.outcome, place);
  return article(check, [
    ...marked(check, "input", inputRows(check.input)),
    ...part("Needs", check, "requires", requirements(check, place)),
    ...part("Dice", check, "dice", dice),
    ...marked(check, "values", valueRows(check.values, place)),
    ...part("Outcome", check, "outcome", passage(outcome)),
    ...part("Outcome, the first that fits", check, "outcomes", ladder),
  ]);
}

type AnyOperation = Operation &
  Partial<Omit<Declaration<"follow_ups">, "by">> &
  Pick<Declaration<"moves">, "rewards" | "targets"> & { review?: boolean };

/** Which rolls a follow-up is open to, and which dice it takes. */
function followUpRows(operation: AnyOperation, place: Place): BookRow[] {
  const { game } = place;
  const { moves, after, when, reroll, adds } = operation;
  if (!moves) return [];
  const earlier = after
    ? [labelIn(game.follow_ups, after)]
    : moves.map((id) => labelIn(game.moves, id));
  const dice = game.checks.find(({ id }) => id === operation.check)?.dice?.[reroll?.dice ?? ""];
  const most = reroll?.most === undefined ? "all" : `up to ${formulaWords(reroll.most, place)}`;
  return [
    ...part(
      "Follows",
      operation,
      "moves",
      passage(earlier.join("; ") + condition(when, place), operation, "when"),
    ),
    ...part(
      "Rolls again",
      operation,
      "reroll",
      passage(reroll && `${dice?.label ?? "Dice"}: ${most}`, reroll, "dice", "most"),
    ),
    ...part("Adds to the roll", operation, "adds", passage(adds && valueWords(adds, place))),
  ];
}

export function operationArticle(game: Game, operation: AnyOperation): Article {
  const place = placeOf(game, operation);
  const checks = Object.entries(operation.checks ?? {}).map(([name, use]) => {
    const text = `${labelIn(game.checks, use.check)}, with ${valueWords(use.with, place)}`;
    return row(
      wordsFor(name),
      passage(text + condition(use.when, place), use, "check", "with", "when"),
    );
  });
  const amounts = (byCurrency: Operation["cost"] = {}): Passage[] =>
    Object.entries(byCurrency).flatMap(([currency, amount]) =>
      passage(`${labelIn(game.currencies, currency)}: ${formulaWords(amount, place)}`),
    );
  const effects = operation.effects?.flatMap((effect) => effectLines(effect, place)) ?? [];
  const { targets } = operation;
  const aimed =
    targets &&
    `${labelIn(game.moves, targets.move)}, on up to ${targets.most ?? 1}${targets.with ? `, with ${valueWords(targets.with, place)}` : ""}`;
  return article(operation, [
    ...followUpRows(operation, place),
    ...marked(operation, "input", inputRows(operation.input)),
    ...marked(operation, "values", valueRows(operation.values, place)),
    ...marked(operation, "checks", checks),
    ...part("Needs", operation, "requires", requirements(operation, place)),
    ...part("Costs", operation, "cost", amounts(operation.cost)),
    ...part("Pays", operation, "rewards", amounts(operation.rewards)),
    ...part("Does", operation, "effects", effects),
    ...part(targets?.label ?? "", operation, "targets", passage(aimed)),
    ...part("Review", operation, "review", passage(operation.review && "Staff approve it first.")),
  ]);
}

function article(entry: Check | Operation, rows: BookRow[]): Article {
  const title = entry.retired ? `${entry.label} (retired)` : entry.label;
  return { title, intro: introOf(entry), rows };
}

/** A row for one field of an entry, if it has anything to say. */
function part(name: string, entry: Marked, field: string, lines: Passage[]): BookRow[] {
  return lines.length > 0 ? [row(passage(name, entry, field), lines)] : [];
}

/** Puts the entry's mark for a whole field on each row that the field gave. */
function marked(entry: Marked, field: string, rows: BookRow[]): BookRow[] {
  const mark = markOf(entry, [field]);
  return rows.map(({ cells: [name = [], ...rest] }) => ({
    cells: [name.map((each) => ({ ...each, mark: each.mark ?? mark })), ...rest],
  }));
}

function requirements({ requires = {} }: Check | Operation, place: Place): Passage[] {
  return Object.values(requires).flatMap((constraint) => constraintLines(constraint, place));
}

function labelIn(entries: { id: string; label: string }[], id: string): string {
  return labelOf(entries.find((entry) => entry.id === id) ?? {}, id);
}
