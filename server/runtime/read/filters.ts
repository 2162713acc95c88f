import { type Expression, type SqlBool, sql } from "kysely";
import { findGame, groupsOf } from "../../engine/groups.ts";
import { contains, fold, type StoreColumn } from "../../store/index.ts";
import type { Context } from "../context.ts";
import { malformed } from "../problem.ts";

const MAX_VALUES = 1000;
const MAX_VALUE_LENGTH = 500;
const MAX_SEARCH_WORDS = 10;
const FLAGS = new Map([
  ["true", 1],
  ["false", 0],
]);

interface Condition {
  where(value: string): Expression<SqlBool>;
}

/** A filter's values, as text. An array means any of them. */
export function valuesOf(name: string, given: unknown): string[] {
  const values: unknown[] = Array.isArray(given) ? given : [given];
  if (values.length > MAX_VALUES) {
    throw malformed(`The filter "${name}" takes at most ${MAX_VALUES} values.`);
  }
  if (
    values.some((value) => typeof value === "object" || String(value).length > MAX_VALUE_LENGTH)
  ) {
    throw malformed(
      `The filter "${name}" takes numbers, true, false or text of up to ${MAX_VALUE_LENGTH} characters.`,
    );
  }
  return values.map(String);
}

/** The values that a column could hold. Others match nothing, where PostgreSQL would fail. */
export function storable(column: StoreColumn | undefined, values: string[]): (string | number)[] {
  if (column?.kind === "text") return values;
  if (column?.kind === "flag") return values.flatMap((value) => FLAGS.get(value) ?? []);
  return values.filter((value) => /^-?\d{1,15}$/.test(value)).map(Number);
}

/** The filter `q`: every word is in one of these folded columns. */
export function searchIn(...keyColumns: string[]): Condition {
  return {
    where(text: string): Expression<SqlBool> {
      const words = fold(text).split(" ");
      if (words.length > MAX_SEARCH_WORDS) {
        throw malformed(`Search for at most ${MAX_SEARCH_WORDS} words.`);
      }
      const found = words.map((word) => {
        const places = keyColumns.map((column) => contains(column, word));
        return sql`(${sql.join(places, sql` or `)})`;
      });
      return sql<SqlBool>`(${sql.join(found, sql` and `)})`;
    },
  };
}

/** A filter such as `from` or `to` on a time. A bare date covers that whole day, in UTC. */
export function timeBound(column: string, operator: ">=" | "<="): Condition {
  return {
    where(text: string): Expression<SqlBool> {
      const endOfDay = operator === "<=" && !text.includes("T");
      const time = new Date(endOfDay ? `${text}T23:59:59.999Z` : text);
      if (!/^\d{4}-\d\d-\d\d(T|$)/.test(text) || Number.isNaN(time.getTime())) {
        throw malformed(`"${text}" is not a date such as 2030-01-31.`);
      }
      return sql<SqlBool>`${sql.ref(column)} ${sql.raw(operator)} ${time.toISOString()}`;
    },
  };
}

/** A filter by game that takes in its kinds of group, such as `heists.crew`. */
export function withItsGroups(column: string): {
  where(id: string, eb: unknown, context: Context): Expression<SqlBool>;
} {
  return {
    where(id, _eb, { rules }) {
      const game = findGame(rules, id);
      const ids = [id, ...(game ? groupsOf(game) : []).map((group) => group.id)];
      return sql<SqlBool>`${sql.ref(column)} in (${sql.join(ids)})`;
    },
  };
}
