import { judged, MAX_GROWTH, MAX_LINEAR_GROWTH, rounded, table } from "../report.ts";
import type { HeavyResult } from "./measure.ts";

const MAX_WAIT_MS = 250;
const MAX_SERVER_MB = 300;

function rowOf({ name, unit, jobGrows, small, large }: HeavyResult): string[] {
  const growth = large.ms / small.ms;
  const goal = jobGrows ? MAX_LINEAR_GROWTH : MAX_GROWTH;
  return [
    name,
    `${large.size.toLocaleString("en")} ${unit}`,
    `${rounded(small.ms)} ms`,
    `${rounded(large.ms)} ms`,
    judged(`${growth.toFixed(1)} of ${goal}`, growth <= goal),
    `${rounded(large.bytes / 1000)} kB`,
    judged(`${rounded(large.waitMs)} ms`, large.waitMs <= MAX_WAIT_MS),
    judged(`${rounded(large.peakMb)} MB`, large.peakMb < MAX_SERVER_MB),
  ];
}

export function heavyTable(results: HeavyResult[]): string {
  const headings = [
    "A heavy request",
    "Size",
    "At a tenth",
    "At that size",
    "Times longer, and goal",
    "Answer",
    `Longest wait (goal ${MAX_WAIT_MS} ms)`,
    `Peak memory (goal ${MAX_SERVER_MB} MB)`,
  ];
  return table(headings, results.map(rowOf));
}
