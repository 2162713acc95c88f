import { statSync } from "node:fs";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, loadavg, type } from "node:os";
import { join } from "node:path";
import { Argument, Command } from "commander";
import { measureCommands } from "./commands.ts";
import {
  buildCommunity,
  type Community,
  foundCommunity,
  LEDGER_ENTRIES_EACH,
} from "./community.ts";
import { measureHeavy } from "./heavy/measure.ts";
import { heavyTable } from "./heavy/report.ts";
import { phoneTable } from "./phone.ts";
import { copyToPostgres } from "./postgres.ts";
import { releasedTable } from "./released.ts";
import { commandTable, growthTable, serverMemory, throughputTable } from "./report.ts";
import { measureRequests } from "./requests.ts";
import { rulesTable } from "./rules.ts";
import { simulationTable } from "./simulations.ts";
import { PAID } from "./workloads.ts";

const LARGE = 10_000;

const PARTS = ["requests", "commands", "rules", "heavy", "phone", "postgres", "released"] as const;
type Part = (typeof PARTS)[number];

interface Options {
  scale: number;
  rounds: number;
  postgres?: string;
  against?: string;
}

const program = new Command("bench")
  .description("measure Rulewarden beside a bare Express handler, and print Markdown tables")
  .addArgument(new Argument("[parts...]", "measure only these").choices(PARTS))
  .option("--scale <share>", "of the full size, for a quick run", Number, 1)
  .option("--rounds <count>", "timed batches of each kind of work", Number, 15)
  .option("--postgres <url>", "for the part postgres: a server on which it may create databases")
  .option("--against <folder>", "for the part released: a built checkout of 0.1.0")
  .parse();
const { scale, rounds, postgres, against } = program.opts<Options>();
if (!(scale > 0 && rounds >= 1)) program.error("--scale and --rounds are numbers above 0.");
if (program.args.includes("postgres") && !postgres) program.error("Give --postgres a URL.");
if (program.args.includes("released") && !against) program.error("Give --against a folder.");

function wants(part: Part): boolean {
  return program.args.length === 0 || program.args.includes(part);
}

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

async function requestSections(
  store: string,
  small: Community,
  large: Community,
): Promise<string[]> {
  const { measured, serverMb } = await measureRequests(small, large, rounds);
  return [
    `The large community on ${store}:`,
    throughputTable(measured, "large"),
    `The small community on ${store}:`,
    throughputTable(measured, "small"),
    growthTable(measured),
    serverMemory(serverMb),
  ];
}

async function postgresSections(url: string, ...given: [Community, Community]): Promise<string[]> {
  console.error("Copying both communities to PostgreSQL.");
  const small = await copyToPostgres(given[0], url);
  const large = await copyToPostgres(given[1], url);
  const sections = await requestSections("PostgreSQL", small, large);
  await Promise.all([small.close(), large.close()]);
  return sections;
}

/** The parts that leave the two communities as they were come first. */
async function* sectionsAtBothSizes(small: Community, large: Community): AsyncIterable<string> {
  yield `Large: ${describe(large)}.`;
  if (wants("commands")) {
    yield commandTable(await measureCommands(small.db), await measureCommands(large.db));
  }
  if (wants("rules")) yield await rulesTable(small, large);
  if (wants("postgres") && postgres) yield* await postgresSections(postgres, small, large);
  if (wants("requests")) yield* await requestSections("SQLite", small, large);
  await large.close();
}

async function* sections(folder: string): AsyncIterable<string> {
  const smallSize = (LARGE * scale) / 10;
  if ((["requests", "commands", "rules", "postgres"] as const).some(wants)) {
    const small = await build(folder, "small.db", smallSize);
    yield `Small: ${describe(small)}.`;
    yield* sectionsAtBothSizes(small, await build(folder, "large.db", LARGE * scale));
    await small.close();
  }
  if (wants("released") && against) {
    const community = await build(folder, "beside.db", smallSize);
    yield await releasedTable(community, against, rounds);
    await community.close();
    yield simulationTable(against);
  }
  if (wants("phone")) {
    const community = await foundCommunity(join(folder, "phone.db"), PAID);
    yield await phoneTable(community, folder);
    await community.close();
  }
  if (wants("heavy")) yield heavyTable(await measureHeavy(folder, scale));
  yield hardware();
}

// Not the system's temporary folder, which may be in memory and make every commit free.
await mkdir("data", { recursive: true });
const folder = await mkdtemp(join("data", "bench-"));
try {
  for await (const section of sections(folder)) console.log(`${section}\n`);
} finally {
  await rm(folder, { recursive: true, force: true });
}
