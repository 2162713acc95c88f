// What people buy with a currency, at once or through an application.

import { sumBy } from "es-toolkit";
import { canSee, type Line } from "../../runtime/index.ts";
import { isSecret } from "../characters/index.ts";
import { currenciesEver, pastRules } from "../games/index.ts";
import { ledgerResource } from "../ledger/index.ts";
import type { Bar, Chart, ReportRow } from "./api.ts";
import { currencyOf, ofWeek, standingEntries } from "./entries.ts";
import {
  column,
  paced,
  type Report,
  type ReportRequest,
  type Rows,
  sheetLink,
  withRecords,
} from "./report.ts";
import { counted, figure } from "./words.ts";

const MAX_BARS = 20;
const UNNAMED = "Something else";

interface Purchase {
  /** Its ledger entry. */
  id: number;
  price: number;
  thing: string;
}

/**
 * The first part of the sheet that it changed, such as "Stats: Agility". A summary would tell one
 * step of a stat from the next, and may hold a player's own words.
 */
function thingBought(
  lines: Line[],
  currencyLabels: Set<string>,
  { viewer }: ReportRequest,
): string {
  // Beside a secret, the wording of a change is withheld.
  if (!viewer.staffView && lines.some(isSecret)) return UNNAMED;
  const first = lines.find((line) => canSee(viewer, line.visibility ?? "owner_and_staff"));
  return first && !currencyLabels.has(first.label) ? first.label : UNNAMED;
}

/** A week at a time, newest first. */
async function* purchasesOf(question: ReportRequest, currency: string): AsyncIterable<Purchase[]> {
  const { game, weeks } = question;
  const entries = await standingEntries(question);
  const ever = currenciesEver(game, await pastRules(question));
  const currencyLabels = new Set(ever.map(({ label }) => label));
  for await (const week of paced(weeks.toReversed())) {
    const paid = await ofWeek(entries, game.id, currency, week)
      .select((eb) => [
        "id",
        "amount",
        eb
          .selectFrom("character_changes as change")
          .select("change.lines")
          .whereRef("change.id", "=", "ledger.change_id")
          .as("lines"),
      ])
      .where("kind", "in", ["purchase", "approval"])
      .where("amount", "<", 0)
      .orderBy("created_at", "desc")
      .orderBy("id", "desc")
      .execute();
    yield paid.map(({ id, amount, lines }) => ({
      id,
      price: -amount,
      thing: thingBought(JSON.parse(lines ?? "[]"), currencyLabels, question),
    }));
  }
}

async function chart(question: ReportRequest): Promise<Chart> {
  const currency = await currencyOf(question);
  const totals = new Map<string, { times: number; spent: number }>();
  for await (const purchases of purchasesOf(question, currency.id)) {
    for (const { thing, price } of purchases) {
      const { times, spent } = totals.get(thing) ?? { times: 0, spent: 0 };
      totals.set(thing, { times: times + 1, spent: spent + price });
    }
  }
  const ranked = [...totals].sort(
    ([, one], [, other]) => other.times - one.times || other.spent - one.spent,
  );
  const bars = ranked.map(([label, values]): Bar => ({ id: label, label, values }));
  const times = sumBy([...totals.values()], (total) => total.times);
  const spent = sumBy([...totals.values()], (total) => total.spent);
  const cut =
    bars.length > MAX_BARS ? ` These are the ${MAX_BARS} most bought of ${bars.length}.` : "";
  return {
    title: `What ${currency.label} is spent on`,
    summary: `${counted(times, "purchase")} for ${figure(spent)} ${currency.label}.${cut}`,
    heading: "Bought",
    layout: "ranking",
    series: [{ id: "times", label: "Times" }],
    figures: [{ id: "spent", label: `${currency.label} spent` }],
    bars: bars.slice(0, MAX_BARS),
  };
}

async function rows(question: ReportRequest, bar: string | undefined): Promise<Rows> {
  const currency = await currencyOf(question);
  async function* newestFirst(): AsyncIterable<ReportRow> {
    for await (const purchases of purchasesOf(question, currency.id)) {
      const wanted = purchases.filter(({ thing }) => bar === undefined || thing === bar);
      for await (const [{ id, price, thing }, entry] of withRecords(
        question,
        ledgerResource,
        wanted,
      )) {
        const cells = [entry.character_name, thing, entry.summary, price, entry.created_at];
        yield { id, link: sheetLink(entry.character_id, "ledger"), cells };
      }
    }
  }
  const columns = [
    column("Character"),
    column("Bought"),
    column("What"),
    column("Price", "number"),
    column("When", "time"),
  ];
  return { columns, rows: newestFirst() };
}

export const purchases: Report = { chart, rows };
