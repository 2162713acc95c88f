import type { Named } from "../steps/applications.ts";

export const MIKA = {
  name: "Mika Arashi",
  origin: "human",
  stats: { str: 28, agi: 27, tec: 32, dur: 22, end: 21, wil: 20 },
  skills: { close_combat: "trained", mobility: "trained", nerve: "trained" },
  weapons: ["sword", "knife"],
  armor: "reinforced_clothing",
  background:
    "A kendo teacher until the dojo was eaten. She still counts her steps aloud in a fight.",
  private_background: "She left the door unlocked that night, and has told nobody.",
} satisfies Named;

export const JUN = {
  name: "Jun Hollow",
  origin: "human",
  stats: { str: 20, agi: 26, tec: 34, dur: 20, end: 22, wil: 28 },
  skills: { marksmanship: "trained", investigation: "trained" },
  weapons: ["pistol", "knife"],
  background: "An insurance assessor who noticed that the same street kept burning down.",
  private_background: "He pays the Moth Devil in memories, and has lost his sister's name.",
} satisfies Named;

export const RUST = {
  name: "Rust",
  origin: "fiend",
  potency: 38,
  stats: { str: 32, agi: 22, tec: 24, dur: 27, end: 22, wil: 18 },
  skills: { close_combat: "trained", athletics: "trained" },
  weapons: ["axe"],
  background: "The Rust Fiend wears a dead welder, and is banned from the armory.",
  private_background: "It remembers the welder's family, and sends them money.",
} satisfies Named;

export const SABLE = {
  name: "Sable Okonkwo",
  origin: "hybrid",
  potency: 42,
  stats: { str: 24, agi: 33, tec: 27, dur: 22, end: 24, wil: 20 },
  skills: { stealth: "trained", close_combat: "trained" },
  weapons: ["machete"],
  background: "A night courier with the Scissor Devil where her heart was.",
} satisfies Named;

export const ECHO = {
  name: "The Echo Devil",
  origin: "devil",
  potency: 45,
  stats: { str: 18, agi: 24, tec: 25, dur: 20, end: 20, wil: 28 },
  skills: { influence: "trained", devil_lore: "trained" },
  background: "It speaks only in things that you have already said.",
} satisfies Named;

function hunter(name: string, background: string): Named {
  return {
    name,
    origin: "human",
    stats: { str: 24, agi: 26, tec: 28, dur: 24, end: 25, wil: 23 },
    skills: { medicine: "trained", close_combat: "trained" },
    weapons: ["machete"],
    background,
  };
}

export const NOA = hunter(
  "Noa Reed",
  "A sample character for you to play with: spend, apply, claim.",
);
export const GORO = hunter("Old Goro", "Thirty years in the field, and proud of all nine fingers.");
export const PIP = hunter("Pip Lantern", "A paramedic who kept arriving before the hunters did.");
export const VERA = hunter("Vera Stitch", "A tailor who mends uniforms, and lately their wearers.");
export const KAI = hunter("Kai Ember", "Joined for the pay.");
export const KING = hunter("The Hunter King", "Has never lost a fight, and cannot be hurt.");
export const TOMO = hunter("Tomo Drift", "A ferry pilot who saw what lives under the harbor.");

const CUT = { rank: "c", skill: "close_combat", action: "major", range: "engaged" };

export const FALLING_LEAF = {
  ...CUT,
  name: "Falling Leaf",
  impact: 4,
  accuracy: 1,
  stamina: 2,
  visibility: "public",
  description: "One step aside, and one cut on the way down.",
};

export const CORRODE = {
  ...CUT,
  name: "Corrode",
  impact: 3,
  conditions: ["disarmed"],
  blood: 2,
  description: "Whatever it grips turns to red dust.",
};

export const MOTH_LIGHT = {
  ...CUT,
  name: "Moth Light",
  skill: "marksmanship",
  range: "medium",
  impact: 5,
  conditions: ["staggered"],
  potency: 34,
  price: "One memory of home for each use.",
};

export const PAPER_CUT = {
  ...CUT,
  name: "Paper Cut",
  impact: 2,
  conditions: ["bleeding"],
  blood: 1,
};
