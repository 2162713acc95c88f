import type { Comparison, Measure, Version } from "./ComparisonChart.tsx";

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

/** Never rounds a chance to "never" or "always". */
export function percent(share: number): string {
  if (share > 0 && share < 0.001) return "<0.1%";
  return share < 1 && share > 0.999 ? ">99.9%" : PERCENT.format(share);
}

export interface Measured extends Measure {
  label: string;
  /** What pairs it with the other version's, where labels may repeat or change. */
  key?: string | number;
}

/** One row for each thing that either version measures. */
export function compare<Source>(
  sources: Record<Version, Source | null>,
  measure: (source: Source) => Measured[],
): Comparison[] {
  const rows = new Map<string | number, Comparison>();
  for (const version of ["live", "draft"] as const) {
    const source = sources[version];
    for (const { label, key = label, ...value } of source ? measure(source) : []) {
      rows.set(key, { ...rows.get(key), label, [version]: value });
    }
  }
  return [...rows.values()];
}
