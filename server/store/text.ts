import { type Expression, type SqlBool, sql } from "kysely";
import { fold } from "../engine/fold.ts";

/** Whether a folded column holds the text. `%` and `_` in it are ordinary characters. */
export function contains(keyColumn: string, text: string): Expression<SqlBool> {
  const pattern = `%${fold(text).replace(/[!%_]/g, "!$&")}%`;
  return sql<SqlBool>`${sql.ref(keyColumn)} like ${pattern} escape '!'`;
}
