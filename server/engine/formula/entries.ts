import { asList, member, type Value } from "../values.ts";
import { type Env, spend } from "./env.ts";
import type { Expr } from "./expr.ts";
import { Mistake } from "./mistake.ts";
import { describeType, NUMBER, optional, type ValueType } from "./types.ts";

export type Entry = [value: Value, key: string | number];

/** A list, a table or a map, as something to step through. */
export interface Entries {
  valueType: ValueType;
  keyType: ValueType;
  list: (env: Env) => Entry[];
}

export function entriesOf(source: Expr, role: string): Entries {
  const entries = uncounted(source, role);
  return {
    ...entries,
    list(env) {
      const list = entries.list(env);
      spend(env, list.length);
      return list;
    },
  };
}

function uncounted(source: Expr, role: string): Entries {
  const { type } = source;
  if (type.kind === "list") {
    return {
      valueType: type.of,
      keyType: NUMBER,
      list: (env) => asList(source.run(env)).map((value, index): Entry => [value, index]),
    };
  }
  if (type.kind === "table") {
    const rows = type.table.rows.filter((row) => !row.retired);
    const list = rows.map((row, index): Entry => [row.id, index]);
    return { valueType: { kind: "row", table: type.table }, keyType: NUMBER, list: () => list };
  }
  if (type.kind !== "map") {
    throw new Mistake(`${role} must be a list, a table or a map, but it is ${describeType(type)}.`);
  }
  return {
    valueType: optional(type.of, false),
    keyType: { kind: "row", table: type.table },
    list(env) {
      const map = source.run(env);
      const entries: Entry[] = [];
      for (const row of type.table.rows) {
        const value = member(map, row.id) ?? (row.retired ? undefined : type.of.fallback);
        if (value !== undefined) entries.push([value, row.id]);
      }
      return entries;
    },
  };
}
