import { batches, type Db } from "../../store/index.ts";

/** Those of these users who are suspended, for a page of rows. */
export async function suspendedAmong(db: Db, ids: string[]): Promise<Set<string>> {
  const suspended = new Set<string>();
  for (const batch of batches([...new Set(ids)])) {
    const users = db.selectFrom("users").select("id").where("status", "=", "suspended");
    for (const { id } of await users.where("id", "in", batch).execute()) suspended.add(id);
  }
  return suspended;
}
