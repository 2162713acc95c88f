// What the logs add up to. They only ever grow, so they are read once, and after that only what is new.

import { type Expression, expressionBuilder, type RawBuilder, type SqlBool, sql } from "kysely";
import type { Activity } from "../../engine/roster/question.ts";
import { type Context, Pace } from "../../runtime/index.ts";
import type { Db, Store, Tables } from "../../store/index.ts";
import { withoutSecretEntries } from "../ledger/index.ts";

/** Few enough rows to add up between two other requests. */
const STRETCH = 2000;

type Log = "ledger" | "audit";

/** 1 or 0, for a ledger entry under this name. An amendment that lowers a payout is less earned. */
export function earns(entry: string): RawBuilder<number> {
  const [amount, kind] = [sql.ref(`${entry}.amount`), sql.ref(`${entry}.kind`)];
  return sql<number>`case when ${amount} > 0 or ${kind} = 'payout' then 1 else 0 end`;
}

class Tally {
  /** By sheet. */
  readonly totals = new Map<string, Pick<Activity, "earned" | "spent">>();
  /** By user, the time of the last thing that they did. */
  readonly seen = new Map<string | null, string>();
  readonly #read: Record<Log, number> = { ledger: 0, audit: 0 };
  #turn: Promise<unknown> = Promise.resolve();

  constructor(
    /** Never a transaction, which may yet be rolled back. */
    readonly db: Db,
    /** What a ledger entry must meet to count. */
    readonly conditions: Expression<SqlBool>[],
  ) {}

  catchUp(): Promise<void> {
    const done = this.#turn.then(async () => {
      await this.#follow("ledger", (from, to) => this.#addAmounts(from, to));
      await this.#follow("audit", (from, to) => this.#addDoings(from, to));
    });
    this.#turn = done.catch(() => {});
    return done;
  }

  async #follow(log: Log, add: (from: number, to: number) => Promise<void>): Promise<void> {
    const newestFirst = this.db.selectFrom(log).select("id").orderBy("id", "desc");
    const newest = await newestFirst.limit(1).executeTakeFirst();
    const pace = new Pace();
    while (newest && this.#read[log] < newest.id) {
      if (pace.isDue) await pace.pause();
      const to = Math.min(newest.id, this.#read[log] + STRETCH);
      await add(this.#read[log] + 1, to);
      this.#read[log] = to;
    }
  }

  /** A reversal comes off the side that it reverses, so earned less spent is the balance. */
  async #addAmounts(from: number, to: number): Promise<void> {
    const original = sql`select ${earns("original")} from ledger as original where original.id = ledger.reverses_id`;
    const isEarning = sql`coalesce((${original}), ${earns("ledger")}) = 1`;
    const rows = await this.db
      .selectFrom("ledger")
      .select([
        "character_id",
        "currency",
        sql<number>`sum(case when ${isEarning} then amount else 0 end)`.as("earned"),
        sql<number>`sum(amount)`.as("net"),
      ])
      .where((eb) => eb.and([eb.between("id", from, to), ...this.conditions]))
      .groupBy(["character_id", "currency"])
      .execute();
    for (const { character_id, currency, earned, net } of rows) {
      const totals = this.totals.get(character_id) ?? { earned: {}, spent: {} };
      totals.earned[currency] = (totals.earned[currency] ?? 0) + earned;
      totals.spent[currency] = (totals.spent[currency] ?? 0) + earned - net;
      this.totals.set(character_id, totals);
    }
  }

  async #addDoings(from: number, to: number): Promise<void> {
    const rows = await this.db
      .selectFrom("audit")
      .select(["actor_id", "at"])
      .where((eb) => eb.between("id", from, to))
      .where("visibility", "!=", "staff_only")
      .execute();
    for (const { actor_id, at } of rows) {
      if (at > (this.seen.get(actor_id) ?? "")) this.seen.set(actor_id, at);
    }
  }
}

/** One tally counts every entry. The other leaves out those that one version of the rules keeps secret. */
const tallies = new WeakMap<
  Store,
  { start?: string; whole: Tally; open?: [hash: string, Tally] }
>();

/** As of now, and of the ledger entries that this viewer could see on any sheet's own history. */
export async function tallyFor(context: Context): Promise<Pick<Tally, "totals" | "seen">> {
  const { store } = context.runtime;
  const conditions = await withoutSecretEntries(expressionBuilder<Tables, "ledger">(), context);
  // Leaving the samples, on any server, begins the logs anew.
  const first = store.db.selectFrom("audit").select("hash").where("id", "=", 1);
  const start = (await first.executeTakeFirst())?.hash;
  if (tallies.get(store)?.start !== start) tallies.delete(store);
  const kept = tallies.get(store) ?? { start, whole: new Tally(store.db, []) };
  tallies.set(store, kept);
  let tally = kept.whole;
  if (conditions.length > 0) {
    const { hash } = context.rules;
    if (kept.open?.[0] !== hash) kept.open = [hash, new Tally(store.db, conditions)];
    [, tally] = kept.open;
  }
  await tally.catchUp();
  return tally;
}
