import { expect, test } from "vitest";
import { compile, formatDiagnostic, type RuleFile } from "../../server/compiler/index.ts";
import { seededDice } from "../../server/compiler/trials/samples.ts";
import type { Game, Values } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { MARROW } from "../games/bloodsuckers/cast.ts";
import { FIEND } from "../games/devil-hunter/cast.ts";
import { GAMES } from "../games/play.ts";
import { BRUJAH } from "../games/vampire-v5/cast.ts";
import { soak } from "../support/soak.ts";
import { type Mutant, mutantsOf } from "./mutations.ts";
import { faultsInPlay } from "./try-playing.ts";

const SEED = Number(process.env.RULEWARDEN_TEST_SEED ?? 1);
const PLACES = soak({ short: 6, long: 150 });
const SHIPPED = await readRuleFolder("schema");

/** What is wrong with how `check` takes a mutant. */
function verdict(files: RuleFile[], mutant: Mutant, application: Values): string[] {
  const { file, lines, misspelling } = mutant;
  const { ruleSet, diagnostics } = compile(
    files.map((each) => (each.path === file.path ? file : each)),
  );
  // An application that picks a row which is gone is rightly refused, and so shows nothing.
  const picksIt = JSON.stringify(application).includes(`"${mutant.gone}"`);
  if (ruleSet) return picksIt ? [] : faultsInPlay(ruleSet.games[0] as Game, application);

  // A deletion has no line of its own, so each use of what is gone is reported.
  if (!lines) return [];
  const isThere = diagnostics.every(
    (found) =>
      (found.file === file.path && found.line >= lines[0] && found.line <= lines[1]) ||
      (misspelling !== undefined && found.suggestion?.replace(".yaml", "") === misspelling),
  );
  return diagnostics.length === 1 && isThere ? [] : diagnostics.map(formatDiagnostic);
}

/** A game's files, and for each place in them the ways to spoil it. */
function placesOf(id: string) {
  const game = GAMES.find((each) => each.id === id) as Game;
  const files = SHIPPED.filter(({ path }) => path.match(`^(platform|games/${id})/`));
  const isTable = ({ path }: RuleFile) =>
    game.tables.some((table) => path === `games/${id}/${table.id}.yaml`);
  return { game, files, places: files.flatMap((file) => mutantsOf(file, isTable(file))) };
}

test.for([
  /conditions.yaml:\d+ dying misspelt/,
  /conditions.yaml:\d+ disarmed misspelt/,
  /tables.yaml:\d+ action_types misspelt/,
  /tables.yaml:\d+ ranges misspelt/,
  /tables.yaml:\d+ risks misspelt/,
])("a slip in a table that encounters build on is reported once: %s", (name) => {
  const { files, places } = placesOf("devil_hunter");
  const mutant = places.flat().find((each) => name.test(each.name)) as Mutant;
  expect(verdict(files, mutant, FIEND)).toEqual([]);
});

test.for([
  ["devil_hunter", { ...FIEND, weapons: ["sword"] }],
  ["vampire_v5", BRUJAH],
  ["bloodsuckers", MARROW],
] as const)(
  "%s: a slip is reported once, where it was made, or the game plays",
  { timeout: soak({ short: 120_000, long: 1_800_000 }) },
  ([id, application]) => {
    const { game, files, places } = placesOf(id);
    expect(faultsInPlay(game, application)).toEqual([]);

    const dice = seededDice(SEED);
    const draw = <Each>(from: Each[]) => from.splice(dice.roll(from.length) - 1, 1)[0] as Each;

    const wrong: Record<string, string[]> = {};
    for (let count = 0; count < PLACES && places.length > 0; count++) {
      const mutant = draw(draw(places));
      const faults = verdict(files, mutant, application);
      if (faults.length > 0) wrong[mutant.name] = faults;
    }
    expect(wrong).toEqual({});
  },
);
