import type { Named } from "../steps/applications.ts";

const FIGHTER = {
  attributes: {
    strength: 4,
    dexterity: 3,
    stamina: 3,
    charisma: 2,
    manipulation: 1,
    composure: 2,
    intelligence: 2,
    wits: 3,
    resolve: 2,
  },
  skills: {
    brawl: 4,
    athletics: 3,
    intimidation: 3,
    streetwise: 3,
    drive: 2,
    awareness: 2,
    survival: 2,
    larceny: 1,
    melee: 1,
    politics: 1,
  },
  advantages: [
    { name: "Allies", dots: 3 },
    { name: "Haven", dots: 2 },
    { name: "Contacts", dots: 2 },
  ],
  flaws: [{ name: "Enemy", dots: 2 }],
};

const TALKER = {
  attributes: {
    strength: 1,
    dexterity: 2,
    stamina: 2,
    charisma: 4,
    manipulation: 3,
    composure: 3,
    intelligence: 3,
    wits: 2,
    resolve: 2,
  },
  skills: {
    persuasion: 4,
    etiquette: 3,
    insight: 3,
    subterfuge: 3,
    performance: 2,
    occult: 2,
    academics: 2,
    finance: 1,
    stealth: 1,
    investigation: 1,
  },
  advantages: [
    { name: "Resources", dots: 4 },
    { name: "Herd", dots: 3 },
  ],
  flaws: [{ name: "Dark secret", dots: 2 }],
};

export const DUTCH = {
  ...FIGHTER,
  name: "Dutch Calloway",
  clan: "brujah",
  disciplines: { potence: 2, celerity: 1 },
  desire: "Shut down the Prince's eviction crews.",
  convictions: "Never cross a picket line.",
  touchstones: "Rosa, who runs the union hall.",
  background: "A dock organizer, Embraced halfway through a strike that he still means to win.",
  private_background: "He gave the Sheriff one name, once.",
} satisfies Named;

export const ISOLDE = {
  ...TALKER,
  name: "Isolde Marsh",
  clan: "toreador",
  disciplines: { presence: 2, auspex: 1 },
  desire: "Hear one new song worth remembering.",
  background: "She owns a jazz cellar that has had the same closing time since 1958.",
  private_background: "She has not been able to play a note since her Embrace.",
} satisfies Named;

export const WREN = {
  ...FIGHTER,
  name: "Wren",
  clan: "gangrel",
  disciplines: { protean: 2, animalism: 1 },
  background: "A sample character for you to play with: roll a test, or ask to spend XP.",
} satisfies Named;

export const AMBROSE = {
  ...TALKER,
  name: "Doctor Ambrose",
  clan: "tremere",
  disciplines: { blood_sorcery: 2, dominate: 1 },
  background: "The night librarian of the medical school, who never charges a fine in money.",
} satisfies Named;

export const CORNELIA = {
  ...TALKER,
  name: "Cornelia Vance",
  clan: "ventrue",
  disciplines: { dominate: 2, fortitude: 1 },
  background: "She holds the mortgage on half the havens in the city.",
} satisfies Named;

export const WATCHMAN = {
  name: "Night watchman",
  clan: "mortal",
  attributes: { ...FIGHTER.attributes, strength: 3 },
  skills: { awareness: 2, melee: 2 },
};
