// The routes are listed in docs/reports.md.

/** Every report, and whether it asks for a currency and for a period. */
export const REPORTS = {
  currencies: { label: "Earned and spent", currency: true, period: true },
  standing: { label: "Ahead and behind", currency: true, period: false },
  quiet: { label: "Gone quiet", currency: false, period: false },
  purchases: { label: "Purchases", currency: true, period: true },
  reviews: { label: "Review times", currency: false, period: true },
};

export type ReportId = keyof typeof REPORTS;

export const USUAL_WEEKS = 12;
export const MAX_WEEKS = 52;

/** How many rows an answer holds. An export holds them all. */
export const ROWS_SHOWN = 200;

export interface Measure {
  id: string;
  label: string;
}

export interface Bar {
  /** Give it as `bar` for the rows behind it. */
  id: string;
  label: string;
  /** By the id of a series or a figure. One with nothing to count is absent. */
  values: Record<string, number>;
}

export interface Chart {
  title: string;
  /** What it comes to, in a sentence or two. */
  summary: string;
  /** What each bar is, such as "Week of". */
  heading: string;
  /** `stacked` and `side_by_side` stand on a line of weeks. The bars of a `ranking` lie down. */
  layout: "stacked" | "side_by_side" | "ranking";
  /** What is drawn. */
  series: Measure[];
  /** Further columns of its table. */
  figures: Measure[];
  bars: Bar[];
}

export interface ReportColumn {
  label: string;
  /** A `time` is ISO text. */
  kind: "text" | "number" | "time";
}

export interface ReportRow {
  id: string | number;
  /** The console's route to its record. */
  link: string;
  cells: (string | number | null)[];
}

export interface ReportRows {
  columns: ReportColumn[];
  rows: ReportRow[];
  /** There are more than these, which the export holds. */
  more: boolean;
}
