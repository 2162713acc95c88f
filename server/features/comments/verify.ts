import { contextFor, type Runtime, SYSTEM } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { aboutFindable, topicsOf } from "./topic.ts";

/** No key of the database can hold these rows to their record, since that may be in any table. */
export async function* withoutRecord(
  db: Db,
  runtime: Runtime,
  table: "comments" | "appeals",
): AsyncIterable<string> {
  const context = await contextFor(runtime, SYSTEM, db);
  let orphans = db.selectFrom(table).select(["id", "resource", "record_id"]);
  for (const topic of topicsOf(context)) {
    const findable = await aboutFindable(context, table, topic);
    orphans = orphans.where((eb) => eb.not(findable));
  }
  for (const { id, resource, record_id } of await orphans.execute()) {
    yield `Row ${id} of ${table} is about ${record_id} of ${resource}, which does not exist.`;
  }
}
