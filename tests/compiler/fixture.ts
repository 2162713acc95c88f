import { compile, formatDiagnostic, type RuleFile } from "../../server/compiler/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";

const platform = (await readRuleFolder("schema")).filter(({ path }) =>
  path.startsWith("platform/"),
);

/** A small sample game that uses each part of the compiler. */
const DUEL = {
  game: `game:
  label: Duel
`,
  tables: `tables:
  kinds: { label: Kinds, required: [blade] }
  weapons:
    label: Weapons
    columns:
      kind: { type: choice, table: kinds }
      impact: { type: number }
      heavy: { type: flag }
  hits: { label: Hits, bands: true }
`,
  kinds: `kinds:
  blade: { label: Blade }
  club: { label: Club }
`,
  weapons: `weapons:
  sword: { label: Sword, kind: blade, impact: 8 }
  mace:
    label: Mace
    kind: club
    impact: 6
    heavy: true
    house: [impact]
`,
  hits: `hits:
  miss: { label: Miss, to: 9 }
  graze: { label: Graze, from: 10, to: 12 }
  wound: { label: Wound, from: 13 }
`,
  sheet: `sheet:
  name: { type: text, label: Name }
  might: { type: number, label: Might, max: 5 }
  weapon: { type: choice, label: Weapon, table: weapons }
`,
  derived: `derived:
  health: { label: Health, value: 10 + might }
`,
  applications: `applications:
  character: { label: Character }
`,
  checks: `checks:
  strike:
    label: Strike
    input:
      weapon: { type: choice, table: weapons }
    dice:
      die: { label: Die, count: 1, sides: 6 }
    values:
      total:
        label: Total
        terms:
          roll: { label: Roll, value: sum(die) }
          weapon: { label: Weapon, value: input.weapon.impact }
    outcome: band(tables.hits, total)
`,
  examples: `examples:
  best_blow:
    label: A sword at its best
    check: strike
    input: { weapon: sword, dice: [6] }
    result: { total: 14, outcome: wound }
`,
};

export const SAMPLE: RuleFile[] = [
  ...platform,
  ...Object.entries(DUEL).map(([name, text]) => ({ path: `games/duel/${name}.yaml`, text })),
];

export type Edit = [file: string, from: string, to: string];

export function edited(...edits: Edit[]): RuleFile[] {
  return edits.reduce((files, [name, from, to]) => {
    const target = files.find(({ path }) => path.endsWith(`/${name}.yaml`));
    if (!target?.text.includes(from)) throw new Error(`${name} does not hold ${from}`);
    const text = target.text.replace(from, () => to);
    return files.map((file) => (file === target ? { ...file, text } : file));
  }, SAMPLE);
}

export function problems(files: RuleFile[]): string[] {
  return compile(files).diagnostics.map((each) =>
    formatDiagnostic(each).replace("games/duel/", ""),
  );
}

export function hashOf(files: RuleFile[]): string {
  const { ruleSet } = compile(files);
  if (!ruleSet) throw new Error(problems(files).join("\n"));
  return ruleSet.hash;
}
