import { fixedText, withBlanks } from "../../../engine/book/index.ts";
import { type Game, labelOf } from "../../../engine/index.ts";
import { isObject } from "../../../runtime/index.ts";

/** A place inside an entry, as a player would know it from the rulebook. */
export interface Spot {
  /** A name for each step of its path, or none for a step that needs no saying. */
  names: string[];
  /** Its value in words, if it is a text with blanks, or a formula that needs no sheet. */
  words: string | undefined;
  isFormula: boolean;
}

/** Keys whose members are named by the rules keeper, each with the word that introduces one. */
const GROUPS = new Map(
  Object.entries({
    input: "",
    values: "",
    terms: "",
    fields: "",
    dice: "",
    outcomes: "",
    checks: "",
    with: "",
    conclusions: "",
    notes: "",
    conditions: "",
    sides: "",
    requires: "requirement",
    cost: "cost in",
    effects: "effect",
    tactics: "tactic",
    rerolls: "re-roll",
    rulings: "ruling",
    actions: "",
    routines: "routine",
    moments: "",
    steps: "step",
  }),
);

const FORMULAS = new Set(
  `value when where rule spent limit each count outcome most size start offer opening suggested
  out_of rounds set add append remove out goal dice`.split(/\s+/),
);
const TEMPLATES = new Set([
  "label",
  "message",
  "summary",
  "note",
  "title",
  "say",
  "about",
  "shown",
  "text",
]);
const TEXTS = new Set(["description", "section", "time_zone"]);
/** Where the key does not say so, this tells a formula from an id or a word. */
const CODE = /[.([{<=>*+]/;

const KEY_WORDS = new Map([
  ["value", ""],
  ["of", ""],
  ["when", "condition"],
  ["offer", "what is offered"],
  ["house", "house rulings"],
  ["common", "common practice"],
]);

/** A path counts a list's entries from 1. */
function stepInto(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value[Number(key) - 1];
  return isObject(value) ? value[key] : undefined;
}

/** Follows a path into a check, move or other declaration, naming each step by its label. */
export function spotIn(game: Game, entry: object, path: string[]): Spot {
  const names: string[] = [];
  let value: unknown = entry;
  let group: string | undefined;
  let isFormula = false;
  for (const [depth, key] of path.entries()) {
    value = stepInto(value, key);
    // What is given to a check or an effect is a record of formulas, under any names.
    if (isFormula || group !== undefined) {
      const label = isObject(value) && !isFormula ? value.label : undefined;
      const currency = path[depth - 1] === "cost" && game.currencies.find(({ id }) => id === key);
      const own = typeof label === "string" && !label.includes("{") ? label : labelOf({}, key);
      names.push(`${group ?? ""} ${currency ? currency.label : own}`.trim());
      isFormula ||= !isObject(value) || path[depth - 1] === "with";
      group = undefined;
    } else if (GROUPS.has(key) && depth < path.length - 1) {
      names.push("");
      group = GROUPS.get(key);
    } else {
      names.push(KEY_WORDS.get(key) ?? key.replaceAll("_", " "));
      isFormula = FORMULAS.has(key);
    }
  }
  if (typeof value !== "string") return { names, words: undefined, isFormula: false };
  if (isFormula) return { names, words: fixedText(game, value), isFormula };
  const words = TEMPLATES.has(path.at(-1) ?? "") ? withBlanks(game, value) : undefined;
  return { names, words, isFormula: !TEXTS.has(path.at(-1) ?? "") && CODE.test(value) && !words };
}
