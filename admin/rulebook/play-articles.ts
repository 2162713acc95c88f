import { diceText, fixedText } from "../../server/engine/book/index.ts";
import type { Check, DiceGroup } from "../../server/engine/format/check.ts";
import type { Operation } from "../../server/engine/format/operation.ts";
import { type Declaration, type Game, rowsOf } from "../../server/engine/index.ts";
import { checkProgram } from "../../server/engine/program/index.ts";
import {
  type Article,
  type BookRow,
  folded,
  introOf,
  labelIn,
  type Marked,
  type Passage,
  passage,
  row,
} from "./book.ts";
import { constraintLines, inputRows, valueRows, written } from "./rule-rows.ts";

type AnyOperation = Operation &
  Partial<Omit<Declaration<"follow_ups">, "by">> &
  Pick<Declaration<"moves">, "rewards" | "targets" | "id"> & { review?: boolean };

const DICE_CHANGES = {
  keep_highest: "the highest count",
  keep_lowest: "the lowest count",
  explodes: "a high die brings another",
  bonus_dice: "with bonus dice",
} as const;

function diceLine(game: Game, group: DiceGroup): Passage[] {
  const changes = Object.entries(DICE_CHANGES).flatMap(([key, words]) =>
    key in group ? words : [],
  );
  const text = `${group.label}: ${[diceText(game, group), ...changes].join(", ")}`;
  return passage(text, group, ...Object.keys(group));
}

/** A row for one field of an entry, if it has anything to say. */
function part(name: string, entry: Marked, field: string, lines: Passage[]): BookRow[] {
  return lines.length > 0 ? [row(passage(name, entry, field), lines)] : [];
}

function needs(game: Game, entry: Check | Operation): BookRow[] {
  const lines = Object.values(entry.requires ?? {}).flatMap((it) => constraintLines(game, it));
  return part("Needs", entry, "requires", lines);
}

function shorthands({ values = {} }: Check | Operation): string[] {
  return Object.entries(values).flatMap(([id, it]) =>
    typeof it === "object" ? [] : written(id, it),
  );
}

function article(id: string, entry: Check | Operation, rows: BookRow[]): Article {
  const title = entry.retired ? `${entry.label} (retired)` : entry.label;
  return { id, title, intro: introOf(entry), rows };
}

function outcomeLines(game: Game, check: Declaration<"checks">): Passage[] {
  const ladder = Object.values(check.outcomes ?? {});
  const { type } = checkProgram(game, check.id).outcome;
  const rows = type.kind === "row" && ladder.length === 0 ? rowsOf(game, type.table.id) : [];
  const tests = ladder.map(({ label, when = "otherwise" }) => written(label, when));
  return [
    ...ladder.flatMap((it) =>
      passage([it.label, it.description].filter(Boolean).join(": "), it, "when", "label"),
    ),
    ...passage(rows.map(({ label }) => label).join(", ")),
    ...folded(String(check.outcome ?? tests.join("\n"))),
  ];
}

export function checkArticle(game: Game, check: Declaration<"checks">): Article {
  const dice = Object.values(check.dice ?? {}).flatMap((group) => diceLine(game, group));
  return article(`checks.${check.id}`, check, [
    ...part("Dice", check, "dice", dice),
    ...valueRows(game, check),
    ...part("Outcome", check, check.outcomes ? "outcomes" : "outcome", outcomeLines(game, check)),
    ...needs(game, check),
    ...part("Other workings", check, "values", folded(shorthands(check).join("\n"))),
  ]);
}

/** Which rolls a follow-up is open to, and which dice it takes. */
function followUpRows(game: Game, operation: AnyOperation): BookRow[] {
  const { moves, after, when, reroll } = operation;
  if (!moves) return [];
  const earlier = after
    ? [labelIn(game.follow_ups, after)]
    : moves.map((id) => labelIn(game.moves, id));
  const dice = game.checks.find(({ id }) => id === operation.check)?.dice?.[reroll?.dice ?? ""];
  const most =
    reroll?.most === undefined ? "all" : `up to ${fixedText(game, reroll.most) ?? "some"}`;
  const again = passage(reroll && `${dice?.label ?? "Dice"}: ${most}`, reroll, "dice", "most");
  return [
    ...part("Follows", operation, "moves", [
      ...passage(earlier.join("; ")),
      ...folded(when === undefined ? "" : written("When", when), operation, "when"),
    ]),
    ...part("Rolls again", operation, "reroll", again),
  ];
}

function amountLines(game: Game, amounts: Operation["cost"] = {}): Passage[] {
  return Object.entries(amounts).flatMap(([id, amount]) => {
    const [label, fixed] = [labelIn(game.currencies, id), fixedText(game, amount)];
    return fixed ? passage(`${fixed} ${label}`) : [{ text: label, formula: String(amount) }];
  });
}

function effectLines(game: Game, operation: Operation): Passage[] {
  const effects = (operation.effects ?? []).map(({ value, where, when, ...effect }) => {
    const verb = (["set", "add", "append", "remove"] as const).find((key) => effect[key]) ?? "set";
    const place = effect[verb] ?? "";
    const source = written(`${verb} ${place}`, value ?? where, when);
    return { label: labelIn(game.sheet, place.split(/[.[]/)[0] ?? ""), source };
  });
  const sources = [...shorthands(operation), ...effects.map(({ source }) => source)];
  return [
    ...passage([...new Set(effects.map(({ label }) => label))].join(", ")),
    ...folded(effects.length > 0 ? sources.join("\n") : ""),
  ];
}

export function operationArticle(game: Game, kind: string, operation: AnyOperation): Article {
  const checks = Object.values(operation.checks ?? {}).map((use) => ({
    text: labelIn(game.checks, use.check),
    formula: Object.entries(use.with)
      .map(([name, value]) => written(name, value))
      .join("\n"),
  }));
  const { targets } = operation;
  const aimed = targets && `${labelIn(game.moves, targets.move)}, on up to ${targets.most ?? 1}`;
  return article(`${kind}.${operation.id}`, operation, [
    ...followUpRows(game, operation),
    ...inputRows(operation.input),
    ...valueRows(game, operation),
    ...part("Checks", operation, "checks", checks),
    ...needs(game, operation),
    ...part("Costs", operation, "cost", amountLines(game, operation.cost)),
    ...part("Pays", operation, "rewards", amountLines(game, operation.rewards)),
    ...part("Changes", operation, "effects", effectLines(game, operation)),
    ...part(targets?.label ?? "", operation, "targets", passage(aimed)),
    ...part("Review", operation, "review", passage(operation.review && "Staff approve it first.")),
  ]);
}
