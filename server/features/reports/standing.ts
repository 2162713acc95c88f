// Who is far ahead or behind, by all that they have ever earned: spending puts nobody behind.

import { median } from "es-toolkit";
import { characterResource } from "../characters/index.ts";
import { tallyFor } from "../roster/index.ts";
import type { Bar, Chart, ReportRow } from "./api.ts";
import { currencyOf, ENTRY_COLUMNS, entryRows, IS_EARNED, standingEntries } from "./entries.ts";
import {
  column,
  type Report,
  type ReportRequest,
  type Rows,
  sheetLink,
  withRecords,
} from "./report.ts";
import { counted, figure } from "./words.ts";

const BARS_EACH_WAY = 8;

interface Standing {
  id: string;
  earned: number;
  /** Its distance from the median, which is negative behind it. */
  lead: number;
}

/** The active characters, from the furthest ahead to the furthest behind. */
async function standingsOf(
  question: ReportRequest,
  currency: string,
): Promise<{ standings: Standing[]; middle: number }> {
  const filter = { game: question.game.id, status: "active" };
  const ids = await characterResource.selection.allIds(question, { filter });
  const tally = await tallyFor(question);
  const totals = ids.map((id) => ({ id, earned: tally.totals.get(id)?.earned[currency] ?? 0 }));
  const middle = totals.length > 0 ? median(totals.map((total) => total.earned)) : 0;
  const standings = totals.map((total) => ({ ...total, lead: total.earned - middle }));
  return { standings: standings.sort((one, other) => other.lead - one.lead), middle };
}

async function chart(question: ReportRequest): Promise<Chart> {
  const currency = await currencyOf(question);
  const { standings, middle } = await standingsOf(question, currency.id);
  const ahead = standings.filter(({ lead }) => lead > 0).slice(0, BARS_EACH_WAY);
  const behind = standings.filter(({ lead }) => lead < 0).slice(-BARS_EACH_WAY);
  const furthest = withRecords(question, characterResource, [...ahead, ...behind]);
  const bars: Bar[] = [];
  for await (const [{ id, earned, lead }, { name }] of furthest) {
    bars.push({ id, label: name, values: { lead, earned } });
  }
  return {
    title: `Furthest ahead and behind in ${currency.label}`,
    summary: `Among ${counted(standings.length, "active sheet")}, the median is ${figure(middle)} ever earned.`,
    heading: "Character",
    layout: "ranking",
    series: [{ id: "lead", label: "From the median" }],
    figures: [{ id: "earned", label: "Ever earned" }],
    bars,
  };
}

async function* everyone(question: ReportRequest, currency: string): AsyncIterable<ReportRow> {
  const { standings } = await standingsOf(question, currency);
  const furthestFirst = standings.sort((one, other) => Math.abs(other.lead) - Math.abs(one.lead));
  const sheets = withRecords(question, characterResource, furthestFirst);
  for await (const [{ id, earned, lead }, { name, owner_name, balances, created_at }] of sheets) {
    const cells = [name, owner_name, lead, earned, balances[currency] ?? 0, created_at];
    yield { id, link: sheetLink(id), cells };
  }
}

async function* earningsOf(
  question: ReportRequest,
  currency: string,
  id: string,
): AsyncIterable<ReportRow> {
  const entries = await standingEntries(question);
  const ids = await entries
    .select("id")
    .where((eb) => eb.and({ character_id: id, currency }))
    .where(IS_EARNED, "=", 1)
    .orderBy("id", "desc")
    .execute();
  yield* entryRows(question, ids);
}

async function rows(question: ReportRequest, bar: string | undefined): Promise<Rows> {
  const currency = await currencyOf(question);
  if (bar !== undefined) {
    return { columns: ENTRY_COLUMNS, rows: earningsOf(question, currency.id, bar) };
  }
  const columns = [
    column("Character"),
    column("Player"),
    column("From the median", "number"),
    column("Ever earned", "number"),
    column("Balance", "number"),
    column("Created", "time"),
  ];
  return { columns, rows: everyone(question, currency.id) };
}

export const standing: Report = { chart, rows };
