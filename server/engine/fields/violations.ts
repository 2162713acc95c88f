import type { Violation } from "../errors.ts";
import type { Field, Fields } from "../format/field.ts";
import type { Table } from "../formula/types.ts";
import { asList, isValues, member, type Value } from "../values.ts";
import { boundsOf, isRequired, labelOf } from "./limits.ts";

/** The `rule` of a violation where a value names a row that the rules do not have. */
export const UNKNOWN_ROW = "unknown_row";

interface Place {
  path: string;
  label: string;
}

type Tables = Map<string, Table>;

/** Holds values that no form has checked to their fields: effects' results, and older sheets. */
export function findViolations(
  tables: Tables,
  fields: Fields,
  values: Value,
  prefix = "",
): Violation[] {
  // Loops, because `flatMap` is slow enough to show in a plan over every sheet.
  const found: Violation[] = [];
  for (const [name, field] of Object.entries(fields)) {
    const place = { path: prefix + name, label: labelOf(field, name) };
    found.push(...findFieldViolations(tables, field, member(values, name), place));
  }
  return found;
}

export function findFieldViolations(
  tables: Tables,
  field: Field,
  value: Value,
  place: Place,
): Violation[] {
  const broken = (complaint: string, rule = "bounds"): Violation[] => [
    { rule, field: place.path, message: `${place.label} ${complaint}.` },
  ];
  if (value === undefined) return isRequired(field) ? broken("needs a value") : [];
  const { min, max } = boundsOf(field);

  switch (field.type) {
    case "number":
      if (typeof value !== "number" || !Number.isInteger(value))
        return broken("must be a whole number");
      if (value < min) return broken(`cannot be below ${min}`);
      return value > max ? broken(`cannot be above ${max}`) : [];
    case "flag":
      return typeof value === "boolean" ? [] : broken("must be true or false");
    case "text":
    case "entry":
      if (typeof value !== "string") return broken("must be text");
      return [...value].length > max ? broken(`holds at most ${max} letters`) : [];
    case "choice":
      if (tables.get(field.table)?.byId.has(value as string)) return [];
      return broken(`is "${value}", which the table ${field.table} does not have`, UNKNOWN_ROW);
    case "track":
      return findFieldViolations(tables, trackContent(field.marks), value, place);
    case "record":
      if (!isValues(value)) return broken("must be a record");
      return findViolations(tables, field.fields, value, `${place.path}.`);
    case "list": {
      const items = asList(value);
      if (!Array.isArray(value)) return broken("must be a list");
      if (items.length < min) return broken(`needs at least ${min}`);
      if (items.length > max) return broken(`holds at most ${max}`);
      if (field.unique && new Set(items).size < items.length) return broken("has that one already");
      return items.flatMap((item, index) =>
        findFieldViolations(tables, field.of, item, { ...place, path: `${place.path}.${index}` }),
      );
    }
    case "map": {
      if (!isValues(value)) return broken("must be a map");
      const table = tables.get(field.table);
      const strays = Object.keys(value).filter((id) => !table?.byId.has(id));
      const found = strays.flatMap((id) =>
        broken(`has "${id}", which the table ${field.table} does not have`, UNKNOWN_ROW),
      );
      const needsEvery = isRequired(field.of);
      for (const { id, label, retired } of table?.rows ?? []) {
        if (!Object.hasOwn(value, id) && (retired || !needsEvery)) continue;
        const inner = { path: `${place.path}.${id}`, label };
        found.push(...findFieldViolations(tables, field.of, member(value, id), inner));
      }
      return found;
    }
  }
}

/** What a track stores: a count, or a count for each mark. */
export function trackContent(marks: string | undefined): Field {
  if (!marks) return { type: "number" };
  return { type: "map", table: marks, of: { type: "number", default: 0 } };
}
