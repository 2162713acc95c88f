import { rm } from "node:fs/promises";
import { start } from "./processes.ts";

export interface CommandRun {
  name: string;
  seconds: number;
  mb: number;
}

/** Backs the community up, exports it, imports it elsewhere and verifies that copy, with the real commands. */
export async function measureCommands(db: string): Promise<CommandRun[]> {
  const [folder, copy] = [`${db}.export`, `${db}.copy`];
  const backup = `${db}.backup`;
  const runs: CommandRun[] = [];
  for (const [name, ...words] of [
    ["backup", backup, "--db", db],
    ["export", folder, "--db", db],
    ["import", folder, "--db", copy],
    ["verify", "--db", copy],
  ] as const) {
    console.error(`Measuring: ${name}`);
    const began = performance.now();
    const mb = await start("../cli.js", [name, ...words], `${db}.log`).finished();
    runs.push({ name, seconds: (performance.now() - began) / 1000, mb });
  }
  await rm(folder, { recursive: true });
  await Promise.all([rm(copy), rm(backup)]);
  return runs;
}
