import Type from "typebox";
import {
  characterResource,
  operate,
  postChange,
} from "../../../server/features/characters/index.ts";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { defineAction, type Feature } from "../../../server/runtime/index.ts";
import { RULES_FOLDER } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

export const reason = "A sample reason";

/** Valid new sheets. The hunter opens with 8 DP, and the fiend with 8 DP and 18 Blood. */
export const SHEETS = {
  hunter: {
    game: "devil_hunter",
    sheet: {
      name: "Sample Hunter",
      origin: "human",
      stats: { str: 20, agi: 39, tec: 31, dur: 20, end: 20, wil: 20 },
      skills: { nerve: "trained" },
      weapons: ["machete"],
      background: "Worked the night market.",
      private_background: "Owes the marigold debt.",
    },
  },
  fiend: {
    game: "devil_hunter",
    sheet: {
      name: "Sample Fiend",
      origin: "fiend",
      potency: 36,
      stats: { str: 25, agi: 24, tec: 24, dur: 24, end: 24, wil: 24 },
      weapons: ["knife", "pistol"],
      armor: "light_armor",
    },
  },
  vampire: {
    game: "vampire_v5",
    sheet: {
      name: "Sample Vampire",
      clan: "brujah",
      attributes: {
        strength: 4,
        dexterity: 3,
        stamina: 3,
        charisma: 3,
        manipulation: 1,
        composure: 2,
        intelligence: 2,
        wits: 2,
        resolve: 2,
      },
      skills: {
        brawl: 4,
        athletics: 3,
        streetwise: 3,
        intimidation: 3,
        drive: 2,
        craft: 2,
        politics: 2,
        larceny: 1,
        insight: 1,
        medicine: 1,
      },
      disciplines: { potence: 2, celerity: 1 },
      advantages: [
        { name: "Haven", dots: 3 },
        { name: "Allies", dots: 4 },
      ],
      flaws: [{ name: "Enemy", dots: 2 }],
      desire: "Keep the docks free.",
    },
  },
  bloodsucker: {
    game: "bloodsuckers",
    sheet: {
      name: "Sample Bloodsucker",
      virtue: "Candour",
      vice: "Spite",
      traits: { body: 3, mind: 1, charm: 2 },
      skills: [
        { name: "Climbing", kind: "proficiency", bonus: 2 },
        { name: "Timetables", kind: "smarts", bonus: 1 },
        { name: "Tracking", kind: "instinct", bonus: 1 },
        { name: "Haggling", kind: "smarts", bonus: 1 },
      ],
      memories: [
        { text: "The orchard wall" },
        { text: "A borrowed bicycle" },
        { text: "First snow" },
      ],
    },
  },
};

export function createSample(
  by: Client,
  owner: Client,
  kind: keyof typeof SHEETS,
  changes = {},
): Promise<Json> {
  const { game, sheet } = SHEETS[kind];
  return by.post("/characters", { game, owner_id: owner.id, sheet: { ...sheet, ...changes } }).ok();
}

export function act(by: Client, { id }: { id: string }, action: string, body = {}) {
  return by.post(`/characters/${id}/${action}`, body);
}

export function read(by: Client, { id }: { id: string }, part = ""): Promise<Json> {
  return by.get(`/characters/${id}${part}`).ok();
}

/** Newest first. */
export function historyOf(
  by: Client,
  { id }: { id: string },
  resource = "ledger",
): Promise<Json[]> {
  return by.list(resource, { filter: { character_id: id } }).ok();
}

const anything = Type.Object({}, { additionalProperties: true });
const common = {
  resource: characterResource,
  label: "Test",
  description: "",
  permission: "characters.correct",
  input: anything,
} as const;

/** The public functions as routes, standing in for the features that call them. */
export const callers: Feature = {
  actions: [
    defineAction({
      ...common,
      name: "test_post",
      async run(context) {
        await postChange(context, { characterId: context.subject.id, ...(context.input as Json) });
      },
    }),
    defineAction({
      ...common,
      name: "test_approve",
      async run(context) {
        await operate(context, context.subject.id, {
          kind: "applications",
          ...(context.input as Json),
        });
      },
    }),
  ],
};

export const TECHNIQUE = {
  rank: "d",
  skill: "close_combat",
  action: "major",
  range: "engaged",
  impact: 2,
};

/** Publishes the shipped rules, with text replaced in files whose path ends as given. */
export async function publishEdited(
  owner: Client,
  edits: [path: string, from: string | RegExp, to: string][],
  without?: string,
) {
  const shipped = await readRuleFolder(RULES_FOLDER);
  const files = shipped
    .filter(({ path }) => !without || !path.includes(without))
    .map(({ path, text }) => ({
      path,
      text: edits
        .filter(([end]) => path.endsWith(end))
        .reduce((all, [, from, to]) => all.replace(from, to), text),
    }));
  const based_on = (await owner.get("/me").ok()).rules_hash;
  return owner.post("/rule_versions/publish", { files, reason, based_on });
}
