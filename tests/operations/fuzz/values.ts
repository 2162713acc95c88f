import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Json } from "../../support/client.ts";

const JUNK: Json[] = [
  ...[null, true, false, 0, -1, 0.5, 2 ** 31, 2 ** 53 - 1, -(2 ** 53), 1e21, 1e308],
  ...["", " ", "\0", "\ud800", "a\r\nb", "💥", "%_\\", "'\";--", "=1+1", "<b>", "x".repeat(20_000)],
  ...[
    "__proto__",
    "constructor",
    "toString",
    "length",
    "0",
    "-1",
    "1.5",
    "1e3",
    "NaN",
    "9".repeat(30),
  ],
  ...["0000-00-00", "0000-01-01T00:00:00Z", "9999-12-31T23:59:59-23:00", "+275760-09-13T00:00:00Z"],
  ...[[], [null], [[]], [{}], ["a", "a"], {}, { constructor: 1 }, { toString: 1 }, { "": {} }],
];
const MAX_REMEMBERED = 40;

export function isContainer(value: Json): boolean {
  return typeof value === "object" && value !== null;
}

/** Seeded choices, from junk, from schemas and from whatever the server has shown so far. */
export class Values {
  readonly #random;
  readonly #seen = new Map<string, Json[]>();

  constructor(seed: number) {
    this.#random = xoroshiro128plus(seed);
  }

  between(least: number, most: number): number {
    return uniformInt(this.#random, least, most);
  }

  chance(percent: number): boolean {
    return this.between(1, 100) <= percent;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.between(0, Math.max(items.length - 1, 0))];
  }

  junk(): Json {
    return structuredClone(this.pick(JUNK));
  }

  /** Files each value under its field's name, and each row's id under its list's, in the singular. */
  learn(value: Json, name: string): void {
    if (Array.isArray(value)) {
      const singular = name.replace(/ies$/, "y").replace(/s$/, "");
      for (const item of value) this.learn(item, singular);
      return;
    }
    this.#remember(name, isContainer(value) ? (value.id ?? value) : value);
    for (const [key, item] of isContainer(value) ? Object.entries(value) : [])
      this.learn(item, key);
  }

  /** A real value for a field such as `purchase` or `character_id`, if one is known. */
  recall(name: string): Json {
    const known = this.#seen.get(name) ?? this.#seen.get(name.replace(/_id$/, ""));
    return known && structuredClone(this.pick(known));
  }

  fitting(schema: Json, name: string): Json {
    const choices = schema.anyOf ?? schema.oneOf;
    if (choices) return this.fitting(this.pick(choices), name);
    if (schema.enum || "const" in schema) return this.pick(schema.enum ?? [schema.const]);
    if (schema.properties) {
      const wanted = Object.keys(schema.properties).filter(
        (key) => schema.required?.includes(key) || (key !== "version" && this.chance(40)),
      );
      return Object.fromEntries(
        wanted.map((key) => [key, this.fitting(schema.properties[key], key)]),
      );
    }
    if (schema.type === "array") {
      const item = () => this.fitting(schema.items ?? {}, name.replace(/s$/, ""));
      return Array.from({ length: this.between(1, 2) }, item);
    }
    if (schema.type === "boolean") return this.chance(50);
    const isNumber = /integer|number/.test(schema.type);
    if (isNumber) return this.pick([1, 1, 2, 3, schema.minimum ?? 0, schema.maximum ?? 1]);
    const known = this.recall(schema["x-resource"]?.replace(/s$/, "") ?? name);
    if (schema.type === "object") return isContainer(known) ? known : {};
    return typeof known === "string" && known ? known : `Sample text ${this.between(1, 9999)}`;
  }

  /** The same value with one thing wrong, at any depth. */
  spoil(value: Json): Json {
    const keys = isContainer(value) ? Object.keys(value) : [];
    if (keys.length === 0 || this.chance(10)) return this.junk();
    const copy = structuredClone(value);
    const key = this.pick(keys);
    if (this.chance(85)) copy[key] = this.spoil(copy[key]);
    else if (Array.isArray(copy)) copy.push(copy[key]);
    else copy[this.pick([key, "constructor", "toString", ""])] = this.pick([undefined, 1]);
    return copy;
  }

  #remember(name: string, value: Json): void {
    if (value === null) return;
    const known = this.#seen.get(name) ?? [];
    if (known.includes(value)) return;
    known[known.length < MAX_REMEMBERED ? known.length : this.between(0, MAX_REMEMBERED - 1)] =
      value;
    this.#seen.set(name, known);
  }
}
