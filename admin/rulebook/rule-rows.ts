import type { Check, Figure } from "../../server/engine/format/check.ts";
import type { FormulaSource, ValueSource } from "../../server/engine/format/common.ts";
import type { Constraint } from "../../server/engine/format/constraint.ts";
import type { Effect } from "../../server/engine/format/operation.ts";
import {
  describeValue,
  type Field,
  type Fields,
  labelOf,
  type Value,
} from "../../server/engine/index.ts";
import {
  formulaWords,
  type Place,
  templateWords,
  wordsFor,
} from "../../server/engine/words/index.ts";
import { type BookRow, introOf, nameOf, type Passage, passage, row } from "./book.ts";

export const AUDIENCES = {
  public: undefined,
  owner_and_staff: "Seen by its owner and staff.",
  staff_only: "Seen by staff only.",
};

/** ", if ...", or nothing. */
export function condition(when: FormulaSource | undefined, place: Place): string {
  return when === undefined ? "" : `, if ${formulaWords(when, place)}`;
}

export function figureLines(figure: Omit<Figure, "label">, place: Place): Passage[] {
  const terms = Object.values(figure.terms ?? {}).flatMap((term, index) => {
    const [label, value] = [templateWords(term.label, place), formulaWords(term.value, place)];
    const said = label === value ? value : `${label}: ${value}`;
    const text = `${index > 0 ? "+ " : ""}${said}${condition(term.when, place)}`;
    const marks = figure.house?.includes("terms") ? { house: ["value"] } : term;
    return passage(text, marks, "value", "when", "label");
  });
  const value = figure.value !== undefined && formulaWords(figure.value, place);
  return [...passage(value, figure, "value"), ...terms, ...introOf(figure)];
}

export function valueRows(values: Check["values"], place: Place): BookRow[] {
  return Object.entries(values ?? {}).map(([name, value]) =>
    typeof value === "object"
      ? row(nameOf(value.label, value), figureLines(value, place))
      : row(wordsFor(name), passage(formulaWords(value, place))),
  );
}

export function constraintLines(constraint: Constraint, place: Place): Passage[] {
  const { rule, spent = 0, limit = 0, exact, each } = constraint;
  const say = (source: FormulaSource): string => formulaWords(source, place);
  const holds =
    rule === undefined
      ? `${say(spent)} is ${exact ? "exactly" : "at most"} ${say(limit)}`
      : say(rule);
  const text = each === undefined ? holds : `In ${say(each)}: ${holds}`;
  return [
    ...passage(text, constraint, "rule", "spent", "limit", "exact", "each"),
    ...introOf(constraint),
  ];
}

export function effectLines(effect: Effect, place: Place): Passage[] {
  const { set, add, append, remove = "", where } = effect;
  const target = formulaWords(set ?? add ?? append ?? remove, place);
  const value = effect.value === undefined ? "nothing" : valueWords(effect.value, place);
  let text = `Remove from ${target}: ${where === undefined ? value : `any where ${formulaWords(where, place)}`}`;
  if (set) text = `Set ${target} to ${value}`;
  if (add ?? append) text = `Add to ${target}: ${value}`;
  if (effect.each !== undefined) text = `For each of ${formulaWords(effect.each, place)}: ${text}`;
  const fields = ["set", "add", "append", "remove", "value", "where", "when", "each"];
  return passage(text + condition(effect.when, place), effect, ...fields);
}

export function valueWords(value: ValueSource, place: Place): string {
  if (typeof value !== "object") return formulaWords(value, place);
  const parts = Object.entries(value).map(([name, part]) => {
    const words = valueWords(part, place);
    return words === wordsFor(name) ? words : `${wordsFor(name)}: ${words}`;
  });
  return `(${parts.join("; ")})`;
}

export function inputRows(fields: Fields | undefined): BookRow[] {
  const inputs = Object.entries(fields ?? {}).map(([name, field]) => ({
    ...field,
    label: labelOf(field, name),
  }));
  const notes = inputs.flatMap((input) =>
    passage(input.description && `${input.label}: ${input.description}`, input, "description"),
  );
  const labels = inputs.map((input) => input.label).join(", ");
  return labels ? [row("Asks for", passage(labels), notes)] : [];
}

export function fieldLines(field: Field, place: Place): Passage[] {
  const start =
    field.start === undefined
      ? describeValue(place.game, field, field.default as Value)
      : formulaWords(field.start, place);
  return [
    ...passage(
      kindWords(field, place),
      field,
      "type",
      "min",
      "max",
      "size",
      "table",
      "of",
      "fields",
      "optional",
    ),
    ...passage(start && `Starts at ${start}.`, field, "start", "default"),
    ...introOf(field),
    ...passage(AUDIENCES[field.visibility ?? "public"], field, "visibility"),
  ];
}

function kindWords(field: Field, place: Place): string {
  const table = (id: string): string =>
    labelOf(place.game.tables.find((each) => each.id === id) ?? {}, id);
  const bounds = ({ min, max }: { min?: number; max?: number }): string =>
    max === undefined ? "" : ` (${min === max ? max : `${min ?? 0} to ${max}`})`;
  switch (field.type) {
    case "number":
      return field.display === "day" ? "a date" : `a number${bounds(field)}`;
    case "flag":
      return "yes or no";
    case "choice":
      return `one of ${table(field.table)}`;
    case "track":
      return `a track whose size is ${formulaWords(field.size, place)}`;
    case "map":
      return `for each of ${table(field.table)}, ${kindWords(field.of, place)}`;
    case "list":
      return `a list${bounds(field)}, each ${kindWords(field.of, place)}`;
    case "record":
      return `with ${Object.entries(field.fields)
        .map(([name, part]) => labelOf(part, name))
        .join(", ")}`;
    default:
      return "text";
  }
}
