import { chunk } from "es-toolkit";
import type { Game } from "../../engine/index.ts";
import {
  type AnyRecord,
  type Context,
  Pace,
  type Resource,
  type Subject,
} from "../../runtime/index.ts";
import { type Chart, type ReportColumn, type ReportRow, ROWS_SHOWN } from "./api.ts";
import type { Week } from "./weeks.ts";

/** What was asked for, checked against the rules and the viewer. */
export interface ReportRequest extends Context {
  game: Game;
  /** Oldest first. */
  weeks: Week[];
  /** The id that was given, if any. `currencyOf` checks it. */
  currency: string | undefined;
}

export interface Rows {
  columns: ReportColumn[];
  /** Read only as far as they are wanted. */
  rows: AsyncIterable<ReportRow>;
}

export interface Report {
  chart(question: ReportRequest): Promise<Chart>;
  /** The rows behind one bar, or behind them all. */
  rows(question: ReportRequest, bar: string | undefined): Promise<Rows>;
}

export function column(label: string, kind: ReportColumn["kind"] = "text"): ReportColumn {
  return { label, kind };
}

export function sheetLink(id: string, tab?: string): string {
  return `/characters/${id}/show${tab ? `?tab=${tab}` : ""}`;
}

/** Each item with its record as the viewer may read it. One that they may not read is left out. */
export async function* withRecords<
  Item extends Subject,
  Row extends Subject,
  Api extends AnyRecord,
>(context: Context, resource: Resource<Row, Api>, items: Item[]): AsyncIterable<[Item, Api]> {
  for await (const batch of paced(chunk(items, ROWS_SHOWN + 1))) {
    const rows = await resource.find(
      context,
      batch.map(({ id }) => id),
    );
    const records = new Map(rows.map((row) => [row.id, resource.present(row, context)]));
    for (const item of batch) {
      const record = records.get(item.id);
      if (record) yield [item, record];
    }
  }
}

/** SQLite holds the server while it answers, so long work goes in parts, with turns for others. */
export async function* paced<Part>(parts: Iterable<Part>): AsyncIterable<Part> {
  const pace = new Pace();
  for (const part of parts) {
    if (pace.isDue) await pace.pause();
    yield part;
  }
}
