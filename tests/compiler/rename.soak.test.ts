import { expect, test } from "vitest";
import { compile, type RuleFile } from "../../server/compiler/index.ts";
import { renameId } from "../../server/compiler/rename/index.ts";
import { seededDice } from "../../server/compiler/trials/samples.ts";
import type { Game } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { GAMES } from "../games/play.ts";
import { soak } from "../support/soak.ts";
import { edited, SAMPLE } from "./fixture.ts";

const SEED = Number(process.env.RULEWARDEN_TEST_SEED ?? 1);
const RENAMES = soak({ short: 1, long: 12 });
const SHIPPED = await readRuleFolder("schema");
const NEW_ID = "renamed_thing";

function filesOf(game: string): RuleFile[] {
  return SHIPPED.filter(({ path }) => path.match(`^(platform|games/${game})/`));
}

function renamed(files: RuleFile[], path: string[], to = NEW_ID, merge = false): RuleFile[] {
  return renameId({ files, path, to, merge }).files;
}

function textOf(files: RuleFile[], name: string): string | undefined {
  return files.find(({ path }) => path.endsWith(`/${name}`))?.text;
}

function idsIn(game: Game): string[][] {
  const files = ["settings", "sheet", "derived", "checks", "gates", "tables"] as const;
  const columns = game.tables.flatMap(({ id, columns = {} }) =>
    Object.keys(columns).map((column) => ["tables", id, "columns", column]),
  );
  const rows = game.tables.flatMap(({ id, union }) =>
    union ? [] : (game.rows[id] ?? []).map((row) => [id, row.id]),
  );
  const all = [
    ...files.flatMap((file) => game[file].map(({ id }) => [file, id])),
    ...columns,
    ...rows,
  ];
  const fixed = ["sheet,name", "tables,risks"];
  return all.filter((path) => !fixed.includes(path.slice(0, 2).join()));
}

/** The examples still pass, and writing the old word for the new gives the same game. */
function faultOf(files: RuleFile[], path: string[]): string | undefined {
  try {
    const after = renamed(files, path);
    const { ruleSet, diagnostics, failingExamples } = compile(after);
    const fault = [...diagnostics, ...(failingExamples ?? [])][0]?.message;
    const wasSame = (file: RuleFile, index: number) =>
      file.text.replaceAll(NEW_ID, path.at(-1) ?? "") === files[index]?.text;
    return ruleSet && !fault ? after.find((it, at) => !wasSame(it, at))?.path : fault;
  } catch (error) {
    return String(error);
  }
}

test.for(GAMES)("$id: an id is renamed wherever it is meant", { timeout: 3_600_000 }, (game) => {
  const [ids, dice] = [idsIn(game), seededDice(SEED)];
  const faults: Record<string, string> = {};
  for (let count = 0; count < RENAMES && ids.length > 0; count++) {
    const [path = []] = ids.splice(dice.roll(ids.length) - 1, 1);
    const fault = faultOf(filesOf(game.id), path);
    if (fault) faults[path.join(".")] = fault;
  }
  expect(faults).toEqual({});
});

test.for([
  ["severities", "minor"],
  ["tables", "armor"],
  ["sheet", "armor"],
])("of the things that share a word, only one is renamed: %s.%s", { timeout: 120_000 }, (path) => {
  const files = filesOf("devil_hunter");
  expect(faultOf(files, path)).toBeUndefined();
  const sheet = textOf(renamed(files, path), "sheet.yaml");
  expect(sheet?.includes("\n  armor:\n")).toBe(path[0] !== "sheet");
  expect(sheet?.includes("table: armor")).toBe(path[0] !== "tables");
});

test("a chapter's references follow, and its prose stays", () => {
  const prose =
    "# Arms\n\nA sword deals {{tables.weapons.sword.impact}}. [See](#tables.weapons.sword)";
  const files = [
    ...edited(["game", "Duel\n", "Duel\n  chapters: [arms]\n"]),
    { path: "games/duel/chapters/arms.md", text: prose },
  ];
  expect(textOf(renamed(files, ["weapons", "sword"], "epee"), "arms.md")).toBe(
    prose.replaceAll("weapons.sword", "weapons.epee"),
  );
});

test("a merged row goes, and what named it names the other", () => {
  const merged = renamed(SAMPLE, ["kinds", "club"], "blade", true);
  expect(textOf(merged, "kinds.yaml")).toBe("kinds:\n  blade: { label: Blade }\n");
  expect(textOf(merged, "weapons.yaml")).toContain("Mace\n    kind: blade");
});

test.for([
  [["weapons", "sword"], "mace", '"mace" is taken.'],
  [["weapons", "spear"], "pike", 'There is nothing called "spear" here.'],
  [["applications", "character"], "hero", "History is stored under the ids"],
  [["sheet", "name"], "title", 'The sheet needs a text field "name"'],
] as const)("%j cannot become %s", ([path, to, why]) => {
  expect(() => renamed(SAMPLE, [...path], to)).toThrow(why);
});
