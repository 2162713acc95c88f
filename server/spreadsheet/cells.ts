import { trackContent } from "../engine/fields/violations.ts";
import {
  asList,
  describeValue,
  type Field,
  type Fields,
  type Game,
  labelOf,
  member,
  type RuleRow,
  rowsOf,
  sameValue,
  type Value,
  type Values,
} from "../engine/index.ts";
import { orUnreadable, quote, Unreadable } from "./faults.ts";
import { Names } from "./names.ts";
import { readDay, readWhole, writeDay } from "./numbers.ts";

const MAX_ENTRIES = 500;
const MAX_WORDS = 12;
const NOTHING = /^[-–—]?$/;
/** A text that is only a dash, told apart from nothing. */
const QUOTED_DASH = /^"[-–—]"$/;

const ANSWERS = new Names([
  { id: "yes", label: "Yes", aliases: ["y", "true", "1", "x"] },
  { id: "no", label: "No", aliases: ["n", "false", "0"] },
]);

const rowNames = new WeakMap<RuleRow[], Names<RuleRow>>();

function namesIn(game: Game, table: string): Names<RuleRow> {
  const rows = rowsOf(game, table);
  const names = rowNames.get(rows) ?? new Names(rows);
  rowNames.set(rows, names);
  return names;
}

/**
 * The value that a cell's text stands for, or undefined for an empty one. Lists are written
 * `Sword; Knife`, records `Severe (Arm)` and maps `Stealth: Trained`. Bounds are not checked here.
 */
export function readCell(game: Game, field: Field, cell: string): Value {
  const text = cell.trim();
  if (NOTHING.test(text)) return undefined;
  switch (field.type) {
    case "entry":
      return text;
    case "text":
      if (QUOTED_DASH.test(text)) return text.slice(1, -1);
      if (field.paragraph) return text.replace(/\r\n?/g, "\n").normalize();
      return text.replace(/[\t\r\n\u00a0]+/g, " ").normalize();
    case "number":
      return field.display === "day" ? readDay(text) : readWhole(text);
    case "flag":
      return ANSWERS.one(text, "answer").id === "yes";
    case "choice":
      return namesIn(game, field.table).one(text, "choice").id;
    case "track":
      return readCell(game, trackContent(field.marks), text);
  }
  if (/^(\[\s*["{[\d]|\{\s*"|\[\]$)/.test(text)) return readJson(text);
  if (field.type === "record") return readRecord(game, field.fields, text);
  if (field.type === "list") return readList(game, field.of, text);
  return readMap(game, field, text);
}

function readJson(text: string): Value {
  try {
    return JSON.parse(text, (_key, value) => value ?? undefined);
  } catch {
    throw new Unreadable(`${quote(text)} begins like JSON, and is not.`);
  }
}

/** Commas also part a list, unless they could belong to an entry. */
function entriesOf(game: Game, field: Field, text: string): string[] {
  const parts = field.type === "record" ? Object.values(field.fields) : [field];
  const keepsCommas =
    /[;|\n]/.test(text) ||
    parts.some(({ type }) => type === "text") ||
    (field.type === "choice" && namesIn(game, field.table).all(text).length > 0);
  const entries = text.split(keepsCommas ? /[;|\n]/ : ",", MAX_ENTRIES + 1);
  if (entries.length > MAX_ENTRIES) throw new Unreadable(`A cell lists at most ${MAX_ENTRIES}.`);
  return entries;
}

function readList(game: Game, field: Field, text: string): Value[] {
  const read = entriesOf(game, field, text).map((entry) =>
    orUnreadable(() => readCell(game, field, entry)),
  );
  const faults = read.filter((entry) => entry instanceof Unreadable);
  if (faults.length > 0) throw new Unreadable(faults.map(({ message }) => message).join(" "));
  return read.filter((entry): entry is Value => entry !== undefined);
}

function readMap(game: Game, { table, of }: Field & { type: "map" }, text: string): Values {
  const pair: Field = { type: "record", fields: { name: { type: "choice", table }, value: of } };
  const map: Values = {};
  for (const entry of readList(game, pair, text)) {
    const [id, value] = [String(member(entry, "name")), member(entry, "value")];
    if (Object.hasOwn(map, id)) throw new Unreadable(`${quote(id)} is listed twice.`);
    if (value === undefined) throw new Unreadable(`${quote(id)} needs a value after it.`);
    map[id] = value;
  }
  return map;
}

function readParts(game: Game, fields: Fields, parts: string[]): Values {
  const values = Object.entries(fields).map(([id, field], index): [string, Value] => [
    id,
    readCell(game, field, parts[index] ?? ""),
  ]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

/** A record's fields stand in their declared order, parted by brackets, colons, slashes or a space. */
function readRecord(game: Game, fields: Fields, text: string): Values {
  const declared = Object.entries(fields);
  const isProse = declared[0]?.[1].type === "text";
  const optional = declared.slice(1).every(([, field]) => field.optional || "default" in field);
  if (isProse && optional) return readParts(game, fields, [text]);

  const parts = text.replace(/\)$/, "").split(/[(:/@]| [-–] /);
  if (parts.length > declared.length) {
    const order = declared.map(([id, field]) => labelOf(field, id)).join(", ");
    throw new Unreadable(`${quote(text)} has too many parts. They are: ${order}.`);
  }
  const whole = orUnreadable(() => readParts(game, fields, parts));
  if (!(whole instanceof Unreadable)) return whole;

  const words = parts.length === 1 && declared.length > 1 ? text.split(/\s+/) : [];
  const [reading, other] = words.slice(1, MAX_WORDS).flatMap((_word, index) => {
    const halves = [words.slice(0, index + 1).join(" "), words.slice(index + 1).join(" ")];
    const read = orUnreadable(() => readParts(game, fields, halves));
    return read instanceof Unreadable ? [] : [read];
  });
  if (other)
    throw new Unreadable(`${quote(text)} can be read two ways. Put a colon between its parts.`);
  if (!reading) throw whole;
  return reading;
}

function inWords(game: Game, field: Field, value: Value): string {
  if (value === undefined) return "";
  if (field.type === "entry") return String(value);
  if (field.type === "number" && field.display === "day") return writeDay(Number(value));
  if (field.type === "list") {
    return asList(value)
      .map((entry) => inWords(game, field.of, entry))
      .join("; ");
  }
  if (field.type !== "record") return describeValue(game, field, value);
  const parts = Object.entries(field.fields).map(([id, part]) =>
    inWords(game, part, member(value, id)),
  );
  const [first = "", ...rest] = parts.slice(0, parts.findLastIndex(Boolean) + 1);
  return rest.length > 0 ? `${first} (${rest.join(" / ")})` : first;
}

/** Text that `readCell` turns back into this value: words, or JSON where words would lose something. */
export function writeCell(game: Game, field: Field, value: Value): string {
  const words = inWords(game, field, value);
  const again = orUnreadable(() => readCell(game, field, words));
  if (!(again instanceof Unreadable) && sameValue(again, value)) return words;
  if (QUOTED_DASH.test(`"${words}"`) && field.type === "text") return `"${words}"`;
  return typeof value === "object" ? JSON.stringify(value) : String(value);
}
