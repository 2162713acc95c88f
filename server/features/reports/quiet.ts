// Who has gone quiet.

import { countBy } from "es-toolkit";
import { batches } from "../../store/index.ts";
import { characterResource } from "../characters/index.ts";
import { type LastPlayed, lastPlayed } from "../roster/index.ts";
import type { Chart, ReportRow } from "./api.ts";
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

const DAY_MS = 86_400_000;
const QUIET_DAYS = 28;

/** Each runs from its number of days to the next one's. */
const BANDS = [
  { days: 0, label: "Under a week ago" },
  { days: 7, label: "1 to 2 weeks ago" },
  { days: 14, label: "2 to 4 weeks ago" },
  { days: QUIET_DAYS, label: "4 to 8 weeks ago" },
  { days: 56, label: "8 to 26 weeks ago" },
  { days: 182, label: "Longer ago" },
];

interface Silence extends LastPlayed {
  days: number;
  band: string;
}

/** Of the active characters, the longest first. */
async function silencesOf(question: ReportRequest): Promise<Silence[]> {
  const filter = { game: question.game.id, status: "active" };
  const ids = await characterResource.selection.allIds(question, { filter });
  const now = Date.parse(question.now);
  const silences: Silence[] = [];
  for await (const batch of paced(batches(ids))) {
    for (const { id, at } of await lastPlayed(question, batch)) {
      const days = Math.max(0, Math.floor((now - Date.parse(at)) / DAY_MS));
      const band = BANDS.findLast((each) => each.days <= days);
      silences.push({ id, at, days, band: String(band?.days) });
    }
  }
  return silences.sort((one, other) => other.days - one.days);
}

async function chart(question: ReportRequest): Promise<Chart> {
  const silences = await silencesOf(question);
  const counts = countBy(silences, ({ band }) => band);
  const quiet = silences.filter(({ days }) => days >= QUIET_DAYS).length;
  return {
    title: "When each was last played",
    summary: `Quiet for four weeks or more: ${figure(quiet)} of ${counted(silences.length, "active sheet")}.`,
    heading: "Last played",
    layout: "ranking",
    series: [{ id: "sheets", label: "Active sheets" }],
    figures: [],
    bars: BANDS.map(({ days, label }) => ({
      id: String(days),
      label,
      values: { sheets: counts[days] ?? 0 },
    })),
  };
}

async function* sheetsIn(
  question: ReportRequest,
  bar: string | undefined,
): AsyncIterable<ReportRow> {
  const silences = (await silencesOf(question)).filter(
    ({ band }) => bar === undefined || band === bar,
  );
  for await (const [{ id, at, days }, sheet] of withRecords(
    question,
    characterResource,
    silences,
  )) {
    yield { id, link: sheetLink(id), cells: [sheet.name, sheet.owner_name, days, at] };
  }
}

async function rows(question: ReportRequest, bar: string | undefined): Promise<Rows> {
  const columns = [
    column("Character"),
    column("Player"),
    column("Days since", "number"),
    column("Last played", "time"),
  ];
  return { columns, rows: sheetsIn(question, bar) };
}

export const quiet: Report = { chart, rows };
