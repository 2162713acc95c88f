import {
  asList,
  type Field,
  type Fields,
  isValues,
  strictest,
  type Value,
  type Values,
  visibilityOf,
} from "../../server/engine/index.ts";
import type { Visibility } from "../../server/engine/rules/platform.ts";

/** `staff` needs no staff view. `managers` are the staff who are not in the fight. */
export type Level = Visibility | "staff" | "managers";

/** Whose erasure must take it away. What is the community's own stays. */
export type Author = "player" | "staff" | "community";

export interface Marker {
  value: string;
  pattern: RegExp;
  level: Level;
  author: Author;
  where: string;
}

/** Hands out words and numbers that occur nowhere else, and remembers who may see each. */
export class Markers {
  readonly all: Marker[] = [];

  text(author: Author, level: Level, where: string): string {
    const value = `zq${this.all.length}qz`;
    this.all.push({ value, pattern: new RegExp(value, "i"), level, author, where });
    return value;
  }

  /** Still recognised after a few points have been spent or earned. */
  number(level: Level, where: string): number {
    const thousands = 700 + this.all.length;
    const value = thousands * 1000 + 500;
    const pattern = new RegExp(`(?<![\\w.])${thousands},?\\d{3}(?!\\w)`);
    this.all.push({ value: String(value), pattern, level, author: "community", where });
    return value;
  }

  foundIn(text: string): Marker[] {
    return this.all.filter(({ pattern }) => pattern.test(text));
  }
}

type Visit = (field: Field, value: Value, level: Visibility, where: string) => Value;

/** Calls `visit` for every plain value that the fields declare, with how private it is there. */
export function walk(
  fields: Fields,
  values: Values,
  visit: Visit,
  where: string,
  outer: Visibility = "public",
): Values {
  function walkValue(field: Field, value: Value, path: string, around: Visibility): Value {
    const level = strictest([around, visibilityOf(field, value)]);
    if (field.type === "record") {
      return isValues(value) ? walk(field.fields, value, visit, path, level) : value;
    }
    if (field.type !== "list") return visit(field, value, level, path);
    return value && asList(value).map((entry) => walkValue(field.of, entry, path, level));
  }
  const walked = Object.entries(fields).map(([name, field]) => [
    name,
    walkValue(field, values[name], `${where}.${name}`, outer),
  ]);
  return { ...values, ...Object.fromEntries(walked) };
}
