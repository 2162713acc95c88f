import { Presets, SingleBar } from "cli-progress";
import type { Progress } from "../server/archive/index.ts";

/** Draws on standard error: in place on a terminal, and a line every few seconds in a log. */
export async function withProgressBar<T>(
  label: string,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  const format = `${label} {bar} {percentage}% ({value} of {total} rows)`;
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000 }, Presets.legacy);
  try {
    return await work((done, total) => (bar.isActive ? bar.update(done) : bar.start(total, done)));
  } finally {
    bar.stop();
  }
}
