import { ERASED, type RecordedChange, type Texts, type WriteContext } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";

/** Whose text an entry says was erased. `verify` accepts missing text from no one else. */
export function erasedUsers(changes: readonly RecordedChange[]): string[] {
  return changes
    .filter(({ resource }) => resource === "audit")
    .map(({ record_id }) => String(record_id));
}

export async function eraseTexts({ tx, record }: WriteContext, userId: string): Promise<void> {
  const holders = await tx
    .selectFrom("audit")
    .select("id")
    .where("digests", "like", `%"${userId}"%`)
    .execute();
  for (const ids of batches(holders.map((entry) => entry.id))) {
    const entries = await tx
      .selectFrom("audit")
      .select(["id", "texts"])
      .where("id", "in", ids)
      .execute();
    for (const entry of entries) {
      const texts: Texts = JSON.parse(entry.texts);
      delete texts[userId];
      await tx
        .updateTable("audit")
        .set({ texts: JSON.stringify(texts) })
        .where("id", "=", entry.id)
        .execute();
    }
  }
  record(
    { resource: "audit", id: userId, name: "Audit log" },
    { label: "A user's text", after: ERASED },
  );
}
