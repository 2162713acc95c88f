import { appendFile } from "node:fs/promises";
import { join } from "node:path";
import { LAMPLIGHTERS, rulesWithOnly } from "../../low-code/community.ts";

const ADDED = {
  "tables.yaml": `
  risks:
    label: Risks
    columns:
      injuries: { type: flag, default: false }
      death: { type: flag, default: false }
`,
  "risks.yaml": `
risks:
  practice: { label: Practice }
  ordinary: { label: Ordinary, injuries: true }
  deadly: { label: Deadly, injuries: true, death: true }
`,
  "sheet.yaml": `
  burns: { type: track, label: Burns, size: 3, start: 0 }
  salve: { type: number, label: Salve, default: 1, earned: true }
  songs: { type: number, label: Songs, default: 0, earned: true }
  favour: { type: flag, label: Is owed a favour, default: true, earned: true }
  scars: { type: list, label: Scars, of: { type: text }, earned: true }
`,
  "moves.yaml": `
  trade:
    label: Trade
    in_fight: true
    requires: { oil: { rule: oil >= 4, message: Too little Oil. } }
    effects: [{ add: oil, value: -4 }, { add: lamps, value: 1 }]
  call_in:
    label: Call in a favour
    in_fight: true
    requires: { owed: { rule: favour, message: Nobody owes you. } }
    effects: [{ set: favour, value: false }, { add: lamps, value: 1 }]
  dress:
    label: Dress a burn
    in_fight: true
    effects: [{ add: salve, value: -1 }, { add: burns, value: -1 }]
  sing: { label: Sing, effects: [{ add: songs, value: 1 }] }
  dash:
    label: Dash through the flames
    effects: [{ add: burns, value: 3 }, { add: lamps, value: 1 }]
  scorch:
    label: Scorch
    by: staff
    input: { burns: { type: number } }
    effects: [{ add: burns, value: input.burns }, { append: scars, value: '"A scar"' }]
  wages: { label: Wages, by: staff, bulk: true, effects: [{ add: salve, value: 10 }] }
`,
  "corrections.yaml": `
corrections:
  spill: { label: Spill, effects: [{ add: oil, value: -1 }] }
  singe: { label: Singe, effects: [{ add: burns, value: 1 }] }
`,
  "endings.yaml": `
endings:
  burnt: { label: Burnt out, when: burns >= 3, status: dead }
`,
  "encounters.yaml": `
encounters: { label: Rounds, harm: { scars: more }, closing_move: wages }
`,
};

/** The Lamplighters with three risks, an ending, and moves that have a price on the sheet. */
export async function lampRules(): Promise<string> {
  const rules = await rulesWithOnly(LAMPLIGHTERS);
  for (const [file, text] of Object.entries(ADDED)) {
    await appendFile(join(rules, "games", "lamplighters", file), text);
  }
  return rules;
}
