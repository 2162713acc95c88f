import { sql } from "kysely";
import type { Db, Store } from "../../../server/store/index.ts";

class Undone {
  constructor(readonly result: unknown) {}
}

/** Only a commit would look at the foreign keys. */
async function checkKeys({ dialect }: Store, tx: Db): Promise<void> {
  const check = dialect === "sqlite" ? "pragma foreign_key_check" : "set constraints all immediate";
  const { rows } = await sql.raw(check).execute(tx);
  if (rows.length > 0) throw new Error(`A foreign key is broken: ${JSON.stringify(rows)}`);
}

/** During `work`, every write runs to its end and is answered, and is then rolled back. */
export async function undoing<T>(store: Store, work: () => Promise<T>): Promise<T> {
  const { write } = store;
  store.write = (change) =>
    write(async (tx) => {
      const result = await change(tx);
      await checkKeys(store, tx);
      throw new Undone(result);
    }).catch((thrown) => {
      if (thrown instanceof Undone) return thrown.result;
      throw thrown;
    });
  try {
    return await work();
  } finally {
    store.write = write;
  }
}
