import type { Balances } from "../../engine/index.ts";
import { type Db, reusableForIds } from "../../store/index.ts";

const balanceRows = reusableForIds((db, ids) =>
  db.selectFrom("balances").selectAll().where("character_id", "in", ids),
);

/** By sheet. A currency that has never moved is left out. */
export async function balancesOf(db: Db, ids: string[]): Promise<Map<string, Balances>> {
  const held = new Map<string, Balances>();
  for (const { character_id, currency, amount } of await balanceRows(db, ids)) {
    const amounts = held.get(character_id) ?? {};
    amounts[currency] = amount;
    held.set(character_id, amounts);
  }
  return held;
}
