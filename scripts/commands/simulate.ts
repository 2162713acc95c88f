import { SingleBar } from "cli-progress";
import { Command } from "commander";
import type { App } from "../../server/app.ts";
import {
  SIMULATION_LIMITS,
  USUAL_FIGHTS,
} from "../../server/engine/encounters/simulation-limits.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { gameOf } from "../../server/features/characters/index.ts";
import { playable, playUnder, type Versions } from "../../server/features/workbench/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { contextFor, SYSTEM } from "../../server/runtime/index.ts";
import type { Side } from "../../server/simulation/simulate.ts";
import { withCommunity } from "../community.ts";
import { compileOrRefuse } from "../load-rules.ts";
import type { SharedOptions } from "../program.ts";
import { findSides } from "../simulation/named-sides.ts";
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

async function simulate(file: string | undefined): Promise<void> {
  const { rules, side = [] } = command.optsWithGlobals<Options>();
  const hasSides = side.length >= 2 && side.length <= SIMULATION_LIMITS.sides;
  if (file === undefined ? !hasSides : side.length > 0) {
    command.error(
      `Give either a file of stat blocks, or --side from 2 to ${SIMULATION_LIMITS.sides} times.`,
    );
  }
  const folder = compileOrRefuse(rules, await readRuleFolder(rules));
  if (file === undefined) return withCommunity(command, (app) => playNamed(app, folder, side));
  const { game, sides } = await readSidesFile(file, folder);
  await play([["folder", game]], sides);
}

async function playNamed({ runtime }: App, folder: RuleSet, names: string[]): Promise<void> {
  const context = await contextFor(runtime, SYSTEM);
  const { game, sides } = await findSides(context, names);
  if (folder.hash === context.rules.hash) return play([["live", game]], sides);
  return play(
    [
      ["live", game],
      ["folder", gameOf(folder, game.id)],
    ],
    sides,
  );
}

async function play(asked: Versions<keyof typeof TITLES>, sides: Side[]): Promise<void> {
  const { fights, seed, json } = command.optsWithGlobals<Options>();
  const versions = playable(asked, sides.length);
  const bar = new SingleBar({ clearOnComplete: true, format: "{bar} {value} of {total} fights" });
  bar.start(fights * versions.length, 0);
  const run = { fights, seed, onProgress: (done: number): void => bar.update(done) };
  const reports = await playUnder(versions, sides, run).finally(() => bar.stop());
  if (json) console.log(JSON.stringify({ seed, ...Object.fromEntries(reports) }));
  else console.log(reports.map(([name, report]) => reportText(TITLES[name], report)).join("\n\n"));
}
