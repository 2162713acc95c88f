import { sql } from "kysely";
import type { Db } from "../../server/store/index.ts";
import { onPostgres } from "./database.ts";

/** Lets an append-only table be updated, as someone with full access to the database could. */
export async function unguard(tx: Db, table: string): Promise<void> {
  const statement = onPostgres
    ? sql`alter table ${sql.id(table)} disable trigger user`
    : sql`drop trigger if exists ${sql.id(`${table}_no_update`)}`;
  await statement.execute(tx);
}
