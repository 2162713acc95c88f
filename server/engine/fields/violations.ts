import { NOT_DICE, readDice } from "../dice.ts";
import type { Violation } from "../errors.ts";
import type { Field, Fields } from "../format/field.ts";
import type { RuleTable } from "../formula/types.ts";
import { asList, isValues, member, type Value, type Values } from "../values.ts";
import { boundsOf, isRequired, labelOf } from "./limits.ts";

/** The `rule` of a violation where a value names a row that the rules do not have. */
export const UNKNOWN_ROW = "unknown_row";

interface Place {
  path: string;
  label: string;
}

type Tables = Map<string, RuleTable>;

/** Holds values that no form has checked to their fields: effects' results, and older sheets. */
export function findViolations(tables: Tables, fields: Fields, values: Value): Violation[] {
  const inspection = new Inspection(tables);
  inspection.checkFields(fields, values, "");
  return inspection.found;
}

export function findFieldViolations(
  tables: Tables,
  field: Field,
  value: Value,
  place: Place,
): Violation[] {
  const inspection = new Inspection(tables);
  inspection.check(field, value, place);
  return inspection.found;
}

/** What is wrong with the value itself, leaving aside what it holds and the rows that it names. */
function complaintOf(field: Field, value: Value): string | undefined {
  if (value === undefined) return isRequired(field) ? "needs a value" : undefined;
  switch (field.type) {
    case "number": {
      const { min, max } = boundsOf(field);
      if (typeof value !== "number" || !Number.isInteger(value)) return "must be a whole number";
      if (value < min) return `cannot be below ${min}`;
      return value > max ? `cannot be above ${max}` : undefined;
    }
    case "flag":
      return typeof value === "boolean" ? undefined : "must be true or false";
    case "text":
    case "entry": {
      const { max } = boundsOf(field);
      if (typeof value !== "string") return "must be text";
      if (field.type === "text" && field.dice && !readDice(value)) return NOT_DICE;
      // An emoji is one letter, but two in `length`.
      const isTooLong = value.length > max && [...value].length > max;
      return isTooLong ? `holds at most ${max} letters` : undefined;
    }
    case "record":
      return isValues(value) ? undefined : "must be a record";
    case "map":
      return isValues(value) ? undefined : "must be a map";
    case "list": {
      const { min, max } = boundsOf(field);
      if (!Array.isArray(value)) return "must be a list";
      if (value.length < min) return `needs at least ${min}`;
      if (value.length > max) return `holds at most ${max}`;
      const repeats = field.unique && new Set(value).size < value.length;
      return repeats ? "has that one already" : undefined;
    }
    default:
      return undefined;
  }
}

/** One walk through some values. It gathers into one list, since a plan walks every sheet. */
class Inspection {
  readonly found: Violation[] = [];
  readonly #tables: Tables;

  constructor(tables: Tables) {
    this.#tables = tables;
  }

  checkFields(fields: Fields, values: Value, prefix: string): void {
    for (const [name, field] of Object.entries(fields)) {
      this.check(field, member(values, name), { path: prefix + name, label: labelOf(field, name) });
    }
  }

  check(field: Field, value: Value, place: Place): void {
    const complaint = complaintOf(field, value);
    if (complaint) this.#report(place, complaint, "bounds");
    else if (value !== undefined) this.#checkContent(field, value, place);
  }

  #checkContent(field: Field, value: Value, place: Place): void {
    switch (field.type) {
      case "choice":
        this.#checkRow(field.table, value as string, place, "is");
        break;
      case "track":
        this.check(trackContent(field.marks), value, place);
        break;
      case "record":
        this.checkFields(field.fields, value, `${place.path}.`);
        break;
      case "list":
        for (const [index, item] of asList(value).entries()) {
          this.check(field.of, item, { path: `${place.path}.${index}`, label: place.label });
        }
        break;
      case "map":
        this.#checkMap(field.table, field.of, value as Values, place);
        break;
    }
  }

  #checkMap(table: string, of: Field, map: Values, place: Place): void {
    for (const id of Object.keys(map)) this.#checkRow(table, id, place, "has");
    const needsEvery = isRequired(of);
    for (const { id, label, retired } of this.#tables.get(table)?.rows ?? []) {
      if (!Object.hasOwn(map, id) && (retired || !needsEvery)) continue;
      this.check(of, member(map, id), { path: `${place.path}.${id}`, label });
    }
  }

  #checkRow(table: string, id: string, place: Place, verb: "is" | "has"): void {
    if (this.#tables.get(table)?.byId.has(id)) return;
    this.#report(place, `${verb} "${id}", which the table ${table} does not have`, UNKNOWN_ROW);
  }

  #report({ path, label }: Place, complaint: string, rule: string): void {
    this.found.push({ rule, field: path, message: `${label} ${complaint}.` });
  }
}

/** What a track stores: a count, or a count for each mark. */
export function trackContent(marks: string | undefined): Field {
  if (!marks) return { type: "number" };
  return { type: "map", table: marks, of: { type: "number", default: 0 } };
}
