// What was earned and spent, by week and source.

import { sumBy } from "es-toolkit";
import type { ChangeKind } from "../characters/api.ts";
import { KIND_LABELS } from "../characters/index.ts";
import type { Bar, Chart, Measure, ReportRow } from "./api.ts";
import {
  currencyOf,
  ENTRY_COLUMNS,
  type Entries,
  entryRows,
  IS_EARNED,
  ofWeek,
  standingEntries,
} from "./entries.ts";
import { paced, type Report, type ReportRequest, type Rows } from "./report.ts";
import { weeksBehind } from "./weeks.ts";
import { figure } from "./words.ts";

const SIDES = [
  { id: "earned", label: "Earned" },
  { id: "spent", label: "Spent" },
];

function everySource(): Measure[] {
  const kinds = Object.keys(KIND_LABELS) as ChangeKind[];
  return SIDES.flatMap((side) =>
    kinds.map((kind) => ({
      id: `${side.id}.${kind}`,
      label: `${side.label}: ${KIND_LABELS[kind]}`,
    })),
  );
}

/** What was spent is negative, as it is in the ledger. */
async function totalsOf(entries: Entries): Promise<Bar["values"]> {
  const sums = await entries
    .select(({ fn }) => ["kind", IS_EARNED.as("is_earned"), fn.sum<number>("amount").as("total")])
    .groupBy(["kind", "is_earned"])
    .execute();
  const totals = { earned: 0, spent: 0 };
  const bySource: Bar["values"] = {};
  for (const { kind, is_earned, total } of sums) {
    const side = is_earned ? "earned" : "spent";
    bySource[`${side}.${kind}`] = total;
    totals[side] += total;
  }
  return { ...bySource, ...totals, net: totals.earned + totals.spent };
}

async function chart(question: ReportRequest): Promise<Chart> {
  const currency = await currencyOf(question);
  const entries = await standingEntries(question);
  const bars: Bar[] = [];
  for await (const week of paced(question.weeks)) {
    const values = await totalsOf(ofWeek(entries, question.game.id, currency.id, week));
    bars.push({ id: week.id, label: week.label, values });
  }
  const earned = sumBy(bars, ({ values }) => values.earned ?? 0);
  const spent = Math.abs(sumBy(bars, ({ values }) => values.spent ?? 0));
  return {
    title: `${currency.label} earned and spent`,
    summary: `${figure(earned)} earned and ${figure(spent)} spent. Whatever was reversed counts as neither.`,
    heading: "Week of",
    layout: "stacked",
    series: everySource().filter(({ id }) => bars.some(({ values }) => id in values)),
    figures: [...SIDES, { id: "net", label: "Net" }],
    bars,
  };
}

async function rows(question: ReportRequest, bar: string | undefined): Promise<Rows> {
  const currency = await currencyOf(question);
  const entries = await standingEntries(question);
  async function* newestFirst(): AsyncIterable<ReportRow> {
    for await (const week of paced(weeksBehind(question.weeks, bar))) {
      const select = ofWeek(entries, question.game.id, currency.id, week).select("id");
      const ids = await select.orderBy("created_at", "desc").orderBy("id", "desc").execute();
      yield* entryRows(question, ids);
    }
  }
  return { columns: ENTRY_COLUMNS, rows: newestFirst() };
}

export const currencies: Report = { chart, rows };
