import type { CommandRun } from "./commands.ts";
import type { Measured } from "./requests.ts";

export const MAX_GROWTH = 1.5;
/** For ten times the data, with the same allowance for each row as a request has. */
export const MAX_LINEAR_GROWTH = 10 * MAX_GROWTH;
const MAX_COMMAND_MB = 500;
const MAX_SERVER_MB = 250;

type Round = Measured["rounds"][number];

export function table(headings: string[], rows: string[][]): string {
  const rule = headings.map((_, index) => (index === 0 ? "---" : "--:"));
  return [headings, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

export function medianOf(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
}

function median({ rounds }: Measured, figure: (round: Round) => number): number {
  return medianOf(rounds.map(figure));
}

export function rounded(value: number): string {
  return value.toLocaleString("en", { maximumSignificantDigits: 3 });
}

export function judged(figure: string, isMet: boolean): string {
  return `${figure}, ${isMet ? "met" : "**missed**"}`;
}

function throughputRow(measured: Measured, size: keyof Round): string[] {
  const { name, goal } = measured.workload;
  const share = median(measured, (round) => round[size].limit / round[size].ours);
  return [
    name,
    rounded(median(measured, (round) => round[size].statements)),
    rounded(1000 / median(measured, (round) => round[size].ours)),
    rounded(1000 / median(measured, (round) => round[size].limit)),
    share.toFixed(2),
    goal ? judged(goal.toFixed(2), share >= goal) : "",
  ];
}

export function throughputTable(all: Measured[], size: keyof Round): string {
  const headings = ["Requests a second", "Statements", "Rulewarden", "The limit", "Share", "Goal"];
  const rows = all.map((measured) => throughputRow(measured, size));
  if (size === "large" || !all.some(({ jsonServer }) => jsonServer)) return table(headings, rows);
  const rates = all.map(({ jsonServer }) => (jsonServer ? rounded(1000 / jsonServer) : ""));
  return table(
    [...headings, "json-server"],
    rows.map((row, index) => [...row, rates[index] ?? ""]),
  );
}

export function growthTable(all: Measured[]): string {
  const rows = all.map((measured) => {
    const whole = median(measured, ({ small, large }) => large.ours / small.ours);
    const aside = median(
      measured,
      ({ small, large }) => (large.ours - large.counting) / (small.ours - small.counting),
    );
    return [
      measured.workload.name,
      whole.toFixed(2),
      aside === whole ? "" : aside.toFixed(2),
      judged(`${MAX_GROWTH}`, aside <= MAX_GROWTH),
    ];
  });
  return table(["Times slower at ten times the data", "Whole", "Exact total aside", "Goal"], rows);
}

export function commandTable(small: CommandRun[], large: CommandRun[]): string {
  const rows = large.map(({ name, seconds, mb }, index) => {
    const smallSeconds = small[index]?.seconds ?? Number.NaN;
    const growth = seconds / smallSeconds;
    return [
      `\`${name}\``,
      `${rounded(smallSeconds)} s`,
      `${rounded(seconds)} s`,
      judged(growth.toFixed(1), growth <= MAX_LINEAR_GROWTH),
      judged(`${rounded(mb)} MB`, mb < MAX_COMMAND_MB),
    ];
  });
  const goals = [
    `Times longer (goal ${MAX_LINEAR_GROWTH})`,
    `Peak memory (goal ${MAX_COMMAND_MB} MB)`,
  ];
  return table(["Command", "Small", "Large", ...goals], rows);
}

export function serverMemory(mb: number): string {
  return `The server's peak memory (goal ${MAX_SERVER_MB} MB): ${judged(`${rounded(mb)} MB`, mb < MAX_SERVER_MB)}.`;
}
