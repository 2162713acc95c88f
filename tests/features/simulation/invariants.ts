import type { Json } from "../../support/client.ts";
import type { Town } from "./town.ts";

const WEEKLY_CAP = 3;
const CURRENCIES = ["dp", "strife", "merit", "xp"];
const DAY_MS = 86_400_000;

function totals(
  rows: Json[],
  keyOf: (row: Json) => unknown[],
  amountOf = (row: Json) => row.amount,
) {
  const sums = new Map<string, number>();
  for (const row of rows) {
    const key = keyOf(row).join(" ");
    sums.set(key, (sums.get(key) ?? 0) + amountOf(row));
  }
  return sums;
}

function differing(one: Map<string, number>, other: Map<string, number>): string[] {
  const keys = new Set([...one.keys(), ...other.keys()]);
  return [...keys].filter((key) => (one.get(key) ?? 0) !== (other.get(key) ?? 0));
}

function above(limit: number, sums: Map<string, number>): string[] {
  return [...sums].filter(([, sum]) => sum > limit).map(([key]) => key);
}

/** Weeks from Monday in UTC. The first day of 1970 was a Thursday. */
function weekNumber(time: string): number {
  return Math.floor((Date.parse(time) / DAY_MS + 3) / 7);
}

/** Worked out from the raw rows, and with none of the server's code, so that `verify` has a rival. */
export async function brokenInvariants(town: Town): Promise<Record<string, string[]>> {
  const byId = async (table: string) =>
    new Map((await town.rows(table)).map((row) => [row.id, row]));
  const [changes, scenes] = [await byId("character_changes"), await byId("scenes")];
  const [ledger, balances] = [await town.rows("ledger"), await town.rows("balances")];
  const purse = (row: Json) => [row.character_id, row.currency];

  const reversed = new Set(ledger.map(({ reverses_id }) => reverses_id));
  const claims = ledger
    .filter(({ kind }) => kind === "scene")
    .map((entry) => ({ ...entry, scene: scenes.get(changes.get(entry.change_id).source_id) }));
  const standing = claims.filter(({ id }) => !reversed.has(id));
  const weekly = totals(standing, (row) => [row.character_id, weekNumber(row.scene.played_at)]);
  const byLink = totals(claims, (row) => [row.character_id, row.scene.url.split("/").at(-1)]);

  const payout = (row: Json) => [row.event_id, ...purse(row)];
  const awarded = (await town.rows("event_outcomes", { status: "paid" })).flatMap((outcome) =>
    Object.entries(JSON.parse(outcome.award))
      .filter(([column]) => CURRENCIES.includes(column))
      .map(([currency, amount]) => ({
        ...outcome,
        currency,
        amount,
      })),
  );
  const paid = ledger.filter(({ event_id }) => event_id);
  const approvals = [...changes.values()].filter(({ kind }) => /creation|approval/.test(kind));
  const reversals = ledger.filter(({ reverses_id }) => reverses_id);

  const broken = {
    "a balance differs from its ledger": differing(totals(ledger, purse), totals(balances, purse)),
    "a balance is negative": balances
      .filter(({ amount }) => amount < 0)
      .map((row) => `${purse(row)}`),
    "a weekly cap is passed": above(WEEKLY_CAP, weekly),
    "a link is paid twice": above(1, byLink),
    "an unapproved scene is paid": claims
      .filter(({ scene }) => scene.status !== "approved")
      .map(({ scene }) => scene.id),
    "an event paid other than its outcome": differing(
      totals(paid, payout),
      totals(awarded, payout),
    ),
    "an application is granted twice": above(
      1,
      totals(
        approvals,
        (row) => [row.source_id],
        () => 1,
      ),
    ),
    "an entry is reversed twice": above(
      1,
      totals(
        reversals,
        (row) => [row.reverses_id],
        () => 1,
      ),
    ),
  };
  return Object.fromEntries(Object.entries(broken).filter(([, where]) => where.length > 0));
}
