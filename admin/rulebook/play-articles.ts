import type { Check } from "../../server/engine/format/check.ts";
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

export function checkArticle(game: Game, check: Check): Article {
  const place = placeOf(game, check);
  const dice = Object.values(check.dice ?? {}).flatMap((each) => {
    const count = formulaWords(each.count, place);
    const rolled = /^\d+$/.test(count)
      ? `${count}d${each.sides}`
      : `d${each.sides}, as many as: ${count}`;
    return passage(`${each.label}: ${rolled}`, each, "count", "sides");
  });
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
  Partial<Omit<Declaration<"follow_ups">, "by">> & { review?: boolean };

/** Which rolls a follow-up is open to, and which dice it takes. */
function followUpRows(operation: AnyOperation, place: Place): BookRow[] {
  const { game } = place;
  const { moves, after, when, reroll } = operation;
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
      passage(dice && `${dice.label}: ${most}`, reroll, "dice", "most"),
    ),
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
  const costs = Object.entries(operation.cost ?? {}).flatMap(([currency, price]) =>
    passage(`${labelIn(game.currencies, currency)}: ${formulaWords(price, place)}`),
  );
  const effects = operation.effects?.flatMap((effect) => effectLines(effect, place)) ?? [];
  return article(operation, [
    ...followUpRows(operation, place),
    ...marked(operation, "input", inputRows(operation.input)),
    ...marked(operation, "values", valueRows(operation.values, place)),
    ...marked(operation, "checks", checks),
    ...part("Needs", operation, "requires", requirements(operation, place)),
    ...part("Costs", operation, "cost", costs),
    ...part("Does", operation, "effects", effects),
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
