import { play } from "../play.ts";

export const { game, check, create, buy, move, correct } = play("vampire_v5");

export const BRUJAH = {
  name: "Sample vampire",
  clan: "brujah",
  attributes: {
    strength: 4,
    dexterity: 3,
    stamina: 2,
    charisma: 3,
    manipulation: 1,
    composure: 2,
    intelligence: 2,
    wits: 2,
    resolve: 3,
  },
  skills: {
    brawl: 4,
    athletics: 3,
    drive: 3,
    streetwise: 3,
    melee: 2,
    insight: 2,
    craft: 2,
    occult: 1,
    finance: 1,
    larceny: 1,
  },
  disciplines: { potence: 2, celerity: 1 },
  advantages: [
    { name: "Allies", dots: 5 },
    { name: "Haven", dots: 2 },
  ],
  flaws: [{ name: "Enemy", dots: 2 }],
};

/** 5 Health, 5 Willpower and Hunger 1. */
export const brujah = create(BRUJAH);

/** Strength and Brawl make 5 dice, and it has 5 Health. */
export const BOUNCER = {
  name: "Sample bouncer",
  clan: "mortal",
  attributes: { ...BRUJAH.attributes, strength: 3 },
  skills: { brawl: 2 },
};
