import type { StoryStep } from "../stage.ts";
import {
  actIn,
  addStatBlock,
  byManager,
  draftEncounter,
  onEncounter,
} from "../steps/encounters.ts";
import { DUTCH, ISOLDE, WATCHMAN } from "./cast.ts";

const NAME = "The Bonded Warehouse";

const INTENTS = [
  {
    by: DUTCH.name,
    target: WATCHMAN.name,
    input: { attribute: "strength", skill: "brawl", source: "blunt", says: "I take his torch." },
  },
  {
    by: ISOLDE.name,
    target: WATCHMAN.name,
    input: { attribute: "charisma", skill: "persuasion", source: "social", says: "Go home." },
  },
  {
    by: WATCHMAN.name,
    target: DUTCH.name,
    input: { attribute: "strength", skill: "melee", source: "blunt", take_half: true },
  },
];

export const conflict: StoryStep[] = [
  addStatBlock(WATCHMAN, "He is paid too little to die for it."),
  draftEncounter({
    name: NAME,
    description: "The crate is inside, and so is he.",
    risk: "ordinary",
    characters: [DUTCH.name, ISOLDE.name],
    npc: WATCHMAN.name,
  }),
  onEncounter(NAME, "start"),
  ...INTENTS.map((intent) => actIn(NAME, { ...intent, action: "declare" })),
  actIn(NAME, { by: ISOLDE.name, action: "contest_reroll", input: { reroll: [1, 2] } }),
  actIn(NAME, { by: DUTCH.name, action: "keep_roll", input: {} }),
  byManager(NAME, "conclude", { how: "change", says: "A siren starts up across the river." }),
  onEncounter(NAME, "end"),
];
