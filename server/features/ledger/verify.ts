import type { VerifyCheck } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";

const PAGE = 500;

async function* faultsOf(db: Db, ids: string[]): AsyncGenerator<string> {
  const sums = await db
    .selectFrom("ledger")
    .select(["character_id", "currency", (eb) => eb.fn.sum<number>("amount").as("amount")])
    .where("character_id", "in", ids)
    .groupBy(["character_id", "currency"])
    .execute();
  const stored = await db
    .selectFrom("balances")
    .selectAll()
    .where("character_id", "in", ids)
    .execute();
  const byPlace = (rows: typeof stored): Map<string, number> =>
    new Map(
      rows.map((row) => [`${row.currency} of character ${row.character_id}`, Number(row.amount)]),
    );
  const [summed, held] = [byPlace(sums), byPlace(stored)];
  for (const place of new Set([...summed.keys(), ...held.keys()])) {
    const [sum, balance] = [summed.get(place) ?? 0, held.get(place) ?? 0];
    if (sum !== balance)
      yield `The balance in ${place} is ${balance}, but its ledger adds up to ${sum}.`;
    else if (sum < 0) yield `The balance in ${place} is ${sum}, which is below 0.`;
  }

  const unmatched = await db
    .selectFrom("ledger as reversal")
    .leftJoin("ledger as original", (join) =>
      join
        .onRef("original.id", "=", "reversal.reverses_id")
        .onRef("original.character_id", "=", "reversal.character_id")
        .onRef("original.currency", "=", "reversal.currency")
        .on((eb) => eb("original.amount", "=", eb.neg("reversal.amount"))),
    )
    .select(["reversal.id", "reversal.reverses_id"])
    .where("reversal.character_id", "in", ids)
    .where("reversal.reverses_id", "is not", null)
    .where("original.id", "is", null)
    .execute();
  for (const { id, reverses_id } of unmatched) {
    yield `Ledger entry ${id} is not the opposite of entry ${reverses_id}, which it reverses.`;
  }
}

export const balancesCheck: VerifyCheck = {
  label: "Every balance equals its ledger",
  async *faults(db) {
    let after: string | undefined = "";
    while (after !== undefined) {
      const select = db.selectFrom("characters").select("id").orderBy("id").limit(PAGE);
      const ids: string[] = (await select.where("id", ">", after).execute()).map(({ id }) => id);
      if (ids.length > 0) yield* faultsOf(db, ids);
      after = ids[PAGE - 1];
    }
  },
};
