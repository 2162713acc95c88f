import { findGame, member } from "../../engine/index.ts";
import type { Runtime, VerifyCheck } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { loadOutcomes, type Outcome } from "./outcomes.ts";

function owed(outcome: Outcome | undefined, currency: string): number {
  if (outcome?.status !== "paid") return 0;
  const costs = outcome.grants.reduce((sum, { cost }) => sum + (cost[currency] ?? 0), 0);
  return Number(member(outcome.award, currency) ?? 0) - costs;
}

async function* eventFaults(db: Db, id: string, currencies: string[]): AsyncIterable<string> {
  const outcomes = await loadOutcomes(db, id);
  const sums = await db
    .selectFrom("ledger")
    .select(({ fn }) => ["character_id", "currency", fn.sum<number>("amount").as("total")])
    .where("event_id", "=", id)
    .groupBy(["character_id", "currency"])
    .execute();
  const payouts = await db
    .selectFrom("character_changes")
    .select(({ fn }) => ["character_id", fn.countAll<number>().as("count")])
    .where((eb) => eb.and({ source_id: id, source_resource: "events", kind: "payout" }))
    .groupBy("character_id")
    .execute();
  const totals = new Map(sums.map((it) => [`${it.character_id} ${it.currency}`, Number(it.total)]));
  const counts = new Map(payouts.map((it) => [it.character_id, it.count]));

  const everyone = [...outcomes.keys(), ...counts.keys(), ...sums.map((it) => it.character_id)];
  for (const characterId of new Set(everyone)) {
    const outcome = outcomes.get(characterId);
    const [made, known] = [counts.get(characterId) ?? 0, outcome?.payments ?? 0];
    const who = `Event ${id} paid character ${characterId}`;
    if (made !== known) yield `${who} ${made} times, and its outcome records ${known}.`;
    for (const currency of currencies) {
      const [paid, due] = [totals.get(`${characterId} ${currency}`) ?? 0, owed(outcome, currency)];
      if (paid !== due) yield `${who} ${paid} ${currency}, and its outcome says ${due}.`;
    }
  }
}

export const paidOnce: VerifyCheck = {
  label: "Each event paid each participant once, as its outcome says",
  async *faults(db: Db, runtime: Runtime): AsyncIterable<string> {
    const rules = await runtime.rules.live(db);
    for (const event of await db.selectFrom("events").select(["id", "game"]).execute()) {
      const currencies = findGame(rules, event.game)?.currencies ?? [];
      yield* eventFaults(
        db,
        event.id,
        currencies.map(({ id }) => id),
      );
    }
  },
};

export const placesKept: VerifyCheck = {
  label: "No event has given away more places than it has",
  async *faults(db: Db): AsyncIterable<string> {
    const events = await db
      .selectFrom("event_sign_ups as sign_up")
      .innerJoin("events", "events.id", "sign_up.event_id")
      .select(({ fn }) => [
        "events.id",
        "events.places",
        "events.announced_at",
        fn.countAll<number>().filterWhere("sign_up.status", "=", "placed").as("placed"),
      ])
      .groupBy("events.id")
      .execute();
    for (const { id, places, announced_at, placed } of events) {
      if (announced_at === null) yield `Event ${id} has sign-ups, and was never announced.`;
      if (places !== null && placed > places) {
        yield `Event ${id} has given away ${placed} places, and has ${places}.`;
      }
    }
  },
};
