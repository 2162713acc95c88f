import { sql } from "kysely";
import { Pace } from "../../runtime/index.ts";
import { batches, type Db, type Row } from "../../store/index.ts";

/** Entries up to this size are fetched together. A payout to a thousand is fifty times as large. */
const SMALL_BYTES = 20_000;

const BYTES = sql<number>`octet_length(content) + octet_length(texts)`;

export type StoredContent = Pick<Row<"audit">, "id" | "content" | "texts">;

/** What these entries hold, in no order. Large ones come singly, with turns for other requests. */
export async function* contentsOf(db: Db, entryIds: number[]): AsyncIterable<StoredContent> {
  const select = db.selectFrom("audit").select(["id", "content", "texts"]);
  const pace = new Pace();
  for (const ids of batches(entryIds)) {
    const small = await select.where("id", "in", ids).where(BYTES, "<=", SMALL_BYTES).execute();
    yield* small;
    const fetched = new Set(small.map(({ id }) => id));
    for (const id of ids.filter((candidate) => !fetched.has(candidate))) {
      if (pace.isDue) await pace.pause();
      yield await select.where("id", "=", id).executeTakeFirstOrThrow();
    }
  }
}
