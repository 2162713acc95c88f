import { diceText, fixedText, withBlanks } from "../../server/engine/book/index.ts";
import type { Check, Figure, Term } from "../../server/engine/format/check.ts";
import type { FormulaSource } from "../../server/engine/format/common.ts";
import type { Constraint } from "../../server/engine/format/constraint.ts";
import {
  describeValue,
  type Field,
  type Fields,
  type Game,
  labelOf,
  type Value,
} from "../../server/engine/index.ts";
import { type BookRow, folded, introOf, labelIn, type Passage, passage, row } from "./book.ts";

export const AUDIENCES = {
  public: undefined,
  owner_and_staff: "Seen by its owner and staff.",
  staff_only: "Seen by staff only.",
};

/** As it is written, with its condition. */
export function written(name: string, value: unknown, when?: FormulaSource): string {
  const text = typeof value === "object" ? JSON.stringify(value) : value;
  return `${name}: ${text}${when === undefined ? "" : `, when ${when}`}`;
}

function termName(id: string, { label }: Term): string {
  return label.includes("{") ? labelOf({}, id) : label;
}

/** Dice and plain numbers stand for themselves, and anything else goes by its label. */
function termText(game: Game, id: string, term: Term, dice: Check["dice"] = {}): string {
  const group = dice[/^(?:sum|total)\((\w+)\)$/.exec(String(term.value))?.[1] ?? ""];
  return group ? diceText(game, group) : (fixedText(game, term.value) ?? termName(id, term));
}

/** A sum reads "1d10 + TEC + modifiers", and then names its modifiers. */
export function figureLines(
  game: Game,
  figure: Omit<Figure, "label">,
  dice?: Check["dice"],
): Passage[] {
  const terms = Object.entries(figure.terms ?? {});
  const fixed = figure.value === undefined ? undefined : fixedText(game, figure.value);
  const always = terms.flatMap(([id, term]) => {
    const text = termText(game, id, term, dice);
    const isTaken = String(term.value).startsWith("-") && !text.startsWith("-");
    return term.when === undefined ? `${isTaken ? "-" : ""}${text}` : [];
  });
  const modifiers = terms.filter(([, term]) => term.when !== undefined);
  const sum = [...always, ...(modifiers.length > 0 ? ["modifiers"] : [])];
  const named = modifiers.map(([id, term]) => {
    const [name, text] = [termName(id, term), termText(game, id, term, dice)];
    return text === name ? name : `${name} (${text})`;
  });
  const source = terms.map(([id, term]) => written(termName(id, term), term.value, term.when));
  const marks = [figure, ...terms.map(([, term]) => term)];
  const marked = marks.find((it) => passage("-", it, "value", "terms", "when")[0]?.mark) ?? figure;
  const sumText = sum.join(" + ").replaceAll("+ -", "− ");
  return [
    ...passage(always.length > 0 ? sumText : fixed),
    ...passage(
      named.length > 0 &&
        `${always.length > 0 ? "Modifiers" : "The sum of"}, where they apply: ${named.join(", ")}.`,
    ),
    ...introOf(figure),
    ...folded(source.join("\n") || String(figure.value ?? ""), marked, "value", "terms", "when"),
  ];
}

export function valueRows(
  game: Game,
  { values = {}, dice }: Pick<Check, "values" | "dice">,
): BookRow[] {
  return Object.entries(values).flatMap(([id, value]) =>
    typeof value === "object" ? { id, ...row(value.label, figureLines(game, value, dice)) } : [],
  );
}

/** A rule is told by what a player hears on breaking it. */
export function constraintLines(game: Game, constraint: Constraint): Passage[] {
  const { rule, spent = 0, limit = 0, exact, each, message } = constraint;
  const holds = rule ?? `${spent} ${exact ? "==" : "<="} ${limit}`;
  const source = each === undefined ? String(holds) : written(`For each of ${each}`, holds);
  return [
    ...introOf(constraint),
    ...passage(message && `Break it, and you are told: “${withBlanks(game, message)}”`),
    ...folded(source, constraint, "rule", "spent", "limit", "exact", "each"),
  ];
}

export function inputRows(fields: Fields = {}): BookRow[] {
  const inputs = Object.entries(fields).map(([id, it]) => ({ ...it, label: labelOf(it, id) }));
  const notes = inputs.flatMap((input) =>
    passage(input.description && `${input.label}: ${input.description}`, input, "description"),
  );
  const labels = inputs.map((input) => input.label).join(", ");
  return labels ? [row("Asks for", passage(labels), notes)] : [];
}

export function fieldLines(game: Game, field: Field): Passage[] {
  const start =
    field.start === undefined
      ? describeValue(game, field, field.default as Value)
      : fixedText(game, field.start);
  const kind = ["type", "min", "max", "size", "table", "of", "fields", "optional"];
  return [
    ...passage(kindText(game, field), field, ...kind),
    ...passage(start && `Starts at ${start}.`, field, "start", "default"),
    ...introOf(field),
    ...passage(AUDIENCES[field.visibility ?? "public"], field, "visibility"),
    ...folded(
      start || field.start === undefined ? "" : written("Starts at", field.start),
      field,
      "start",
    ),
  ];
}

function kindText(game: Game, field: Field): string {
  const bounds = ({ min, max }: { min?: number; max?: number }): string =>
    max === undefined ? "" : ` (${min === max ? max : `${min ?? 0} to ${max}`})`;
  switch (field.type) {
    case "number":
      return field.display === "day" ? "a date" : `a number${bounds(field)}`;
    case "flag":
      return "yes or no";
    case "choice":
      return `one of ${labelIn(game.tables, field.table)}`;
    case "track": {
      const size = fixedText(game, field.size);
      return size ? `a track of ${size}` : "a track";
    }
    case "map":
      return `for each of ${labelIn(game.tables, field.table)}, ${kindText(game, field.of)}`;
    case "list":
      return `a list${bounds(field)}, each ${kindText(game, field.of)}`;
    case "record":
      return `with ${Object.entries(field.fields)
        .map(([name, part]) => labelOf(part, name))
        .join(", ")}`;
    default:
      return "text";
  }
}
