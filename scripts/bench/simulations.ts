import { execFileSync } from "node:child_process";
import { judged, medianOf, rounded, table } from "./report.ts";

const FIGHTS = 1000;
const ROUNDS = 3;

/** How many times as fast as release 0.1.0 each should be. */
const GOALS = { "alley.yaml": 5, "ambush.yaml": 1 };

/** The whole command, start-up included, with that checkout's own rules. */
function secondsIn(checkout: string, file: string): number {
  const words = [
    "dist/scripts/cli.js",
    "simulate",
    `docs/examples/${file}`,
    "--fights",
    `${FIGHTS}`,
  ];
  const began = performance.now();
  execFileSync(process.execPath, words, { cwd: checkout });
  return (performance.now() - began) / 1000;
}

export function simulationTable(otherCheckout: string): string {
  const rows = Object.entries(GOALS).map(([file, goal]) => {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: secondsIn(".", file),
      other: secondsIn(otherCheckout, file),
    }));
    const ratio = medianOf(rounds.map(({ ours, other }) => other / ours));
    return [
      `\`${file}\``,
      `${rounded(medianOf(rounds.map(({ ours }) => ours)))} s`,
      `${rounded(medianOf(rounds.map(({ other }) => other)))} s`,
      ratio.toFixed(2),
      judged(`${goal}`, ratio >= goal),
    ];
  });
  return table(
    [`Simulating ${rounded(FIGHTS)} fights`, "Now", "0.1.0", "Times as fast", "Goal"],
    rows,
  );
}
