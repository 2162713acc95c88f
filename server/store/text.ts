import { type Expression, type SqlBool, sql } from "kysely";

/**
 * Text without case, accents or extra spaces. Store it in a `*_key` column, and search, sort and
 * compare names on that: the stores' own ideas of case and order differ.
 */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll("ς", "σ")
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Whether a folded column holds the text. `%` and `_` in it are ordinary characters. */
export function contains(keyColumn: string, text: string): Expression<SqlBool> {
  const pattern = `%${fold(text).replace(/[!%_]/g, "!$&")}%`;
  return sql<SqlBool>`${sql.ref(keyColumn)} like ${pattern} escape '!'`;
}
