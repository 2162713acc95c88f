import { statSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, type } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { measureCommands } from "./commands.ts";
import { buildCommunity, type Community, LEDGER_ENTRIES_EACH } from "./community.ts";
import { measureHeavy } from "./heavy/measure.ts";
import { heavyTable } from "./heavy/report.ts";
import { commandTable, growthTable, serverMemory, throughputTable } from "./report.ts";
import { measureRequests } from "./requests.ts";
import { rulesTable } from "./rules.ts";
import { simulationTable } from "./simulations.ts";
import { PAID } from "./workloads.ts";

const LARGE = 10_000;

interface Options {
  scale: number;
  rounds: number;
  heavy: boolean;
  against?: string;
}

const program = new Command("bench")
  .description("measure Rulewarden beside a bare Express handler, and print Markdown tables")
  .option("--scale <share>", "of the full size, for a quick run", Number, 1)
  .option("--rounds <count>", "timed batches of each kind of work", Number, 15)
  .option("--heavy", "measure only the heavy requests", false)
  .option("--against <folder>", "measure only simulations, beside a built checkout of 0.1.0")
  .parse();
const { scale, rounds, heavy, against } = program.opts<Options>();
if (!(scale > 0 && rounds >= 1)) program.error("--scale and --rounds are numbers above 0.");

function build(folder: string, name: string, wanted: number): Promise<Community> {
  // A payout needs its participants, whatever the scale.
  const size = Math.max(Math.round(wanted), PAID);
  console.error(`Building a community of ${size} characters.`);
  return buildCommunity(join(folder, name), size);
}

function describe({ characters: { length }, db }: Community): string {
  const counts = [length, length * LEDGER_ENTRIES_EACH, Math.round(statSync(db).size / 2 ** 20)];
  const [characters, entries, mb] = counts.map((count) => count.toLocaleString("en"));
  return `${characters} characters and ${entries} ledger entries, ${mb} MB`;
}

function hardware(): string {
  const load = loadavg()[1]?.toFixed(1);
  return `${availableParallelism()} cores of ${cpus()[0]?.model}, ${type()}, Node ${process.versions.node}, load average ${load}.`;
}

async function everydaySections(folder: string): Promise<string[]> {
  const small = await build(folder, "small.db", (LARGE * scale) / 10);
  const large = await build(folder, "large.db", LARGE * scale);
  const sizes = { small: describe(small), large: describe(large) };
  const commands = commandTable(await measureCommands(small.db), await measureCommands(large.db));
  // Before the requests, which leave hundreds of fights running that a plan would read as well.
  const workbench = await rulesTable(small, large);
  const { measured, serverMb } = await measureRequests(small, large, rounds);
  await Promise.all([small.close(), large.close()]);
  return [
    `Large: ${sizes.large}.`,
    throughputTable(measured, "large"),
    `Small: ${sizes.small}.`,
    throughputTable(measured, "small"),
    growthTable(measured),
    commands,
    serverMemory(serverMb),
    workbench,
  ];
}

async function run(folder: string): Promise<string[]> {
  if (against) return [hardware(), simulationTable(against)];
  const everyday = heavy ? [] : await everydaySections(folder);
  const heavyRequests = heavyTable(await measureHeavy(folder, scale));
  return [hardware(), ...everyday, heavyRequests];
}

// Not the system's temporary folder, which may be in memory and make every commit free.
await mkdir("data", { recursive: true });
const folder = await mkdtemp(join("data", "bench-"));
const sections = await run(folder).finally(() => rm(folder, { recursive: true, force: true }));
console.log(sections.join("\n\n"));
