import { SingleBar } from "cli-progress";
import { Command } from "commander";
import {
  SIMULATION_LIMITS,
  USUAL_FIGHTS,
} from "../../server/engine/encounters/simulation-limits.ts";
import type { Game } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import type { Report } from "../../server/simulation/report.ts";
import { TASKS } from "../../server/workers/tasks.ts";
import { compileOrRefuse, gameIdsIn, onlyGames } from "../load-rules.ts";
import type { SharedOptions } from "../program.ts";
import { reportText } from "../simulation/report-text.ts";
import { readSidesFile } from "../simulation/sides-file.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends SharedOptions {
  side?: string[];
  fights: number;
  seed: number;
  json?: boolean;
}

const TITLES = { live: "The live rules", folder: "The rules folder" };

export const command: Command = new Command("simulate")
  .description("play many seeded fights, and report who wins and how fast")
  .argument("[file]", "a YAML file of stat blocks, which needs no database")
  .option(
    "--side <names>",
    'characters and stat blocks from the database, as in "Aki, 3 x Zombie"; give it for each side',
    (names: string, sides: string[] = []) => [...sides, names],
  )
  .option("--fights <count>", "how many", wholeNumber(1, SIMULATION_LIMITS.fights), USUAL_FIGHTS)
  .option(
    "--seed <number>",
    "the same seed gives the same fights",
    wholeNumber(0, SIMULATION_LIMITS.seed),
    1,
  )
  .option("--json", "print the reports as JSON")
  .action(simulate);

type Reports = [keyof typeof TITLES, Report][];

/** Is told how many fights have been played, and of how many. */
type Progress = (done: number, total: number) => void;

async function simulate(file: string | undefined): Promise<void> {
  const { side = [], seed, json } = command.optsWithGlobals<Options>();
  const hasSides = side.length >= 2 && side.length <= SIMULATION_LIMITS.sides;
  if (file === undefined ? !hasSides : side.length > 0) {
    command.error(
      `Give either a file of stat blocks, or --side from 2 to ${SIMULATION_LIMITS.sides} times.`,
    );
  }
  const bar = new SingleBar({ clearOnComplete: true, format: "{bar} {value} of {total} fights" });
  const show: Progress = (done, total) =>
    bar.isActive ? bar.update(done) : bar.start(total, done);
  const playing = file === undefined ? playNamed(side, show) : playFile(file, show);
  const reports = await playing.finally(() => bar.stop());
  if (json) console.log(JSON.stringify({ seed, ...Object.fromEntries(reports) }));
  else console.log(reports.map(([name, report]) => reportText(TITLES[name], report)).join("\n\n"));
}

/** Compiles only the file's game, and loads nothing of the server. */
async function playFile(file: string, show: Progress): Promise<Reports> {
  const { rules, fights, seed } = command.optsWithGlobals<Options>();
  const files = await readRuleFolder(rules);
  const load = (id: string): Game | undefined =>
    compileOrRefuse(rules, onlyGames(command, files, [id])).games[0];
  const { game, sides } = await readSidesFile(file, gameIdsIn(files), load);
  return [["folder", TASKS.simulate({ game, sides, fights, seed }, (done) => show(done, fights))]];
}

async function playNamed(names: string[], show: Progress): Promise<Reports> {
  const { rules, fights, seed } = command.optsWithGlobals<Options>();
  const folder = compileOrRefuse(rules, await readRuleFolder(rules));
  const { withCommunity } = await import("../community.ts");
  const { playNamedSides } = await import("../simulation/named-sides.ts");
  return withCommunity(command, ({ runtime }) =>
    playNamedSides(runtime, folder, names, { fights, seed, show }),
  );
}
