import type { Client, Json } from "../../support/client.ts";

export const HUNTER = {
  name: "Rin Okada",
  origin: "human",
  stats: { str: 26, agi: 28, tec: 30, dur: 24, end: 22, wil: 20 },
  skills: { close_combat: "specialist", mobility: "trained" },
  weapons: ["sword", "pistol"],
  armor: "light_armor",
  background: "She carried parcels until the tunnels flooded.",
  private_background: "She knows who opened the gates.",
};

export const FIEND = {
  name: "Moth",
  origin: "fiend",
  potency: 38,
  stats: { str: 30, agi: 25, tec: 20, dur: 28, end: 22, wil: 20 },
  skills: { athletics: "trained" },
  weapons: ["axe"],
};

export const SWEEP = {
  name: "Low Sweep",
  rank: "d",
  skill: "close_combat",
  action: "major",
  range: "engaged",
  impact: 2,
  accuracy: 1,
  conditions: ["prone"],
  stamina: 2,
  blood: 0,
  visibility: "owner_and_staff",
  description: "Takes the legs away.",
};

export const VAMPIRE = {
  name: "Ines Vargas",
  clan: "toreador",
  attributes: {
    strength: 1,
    dexterity: 3,
    stamina: 2,
    charisma: 4,
    manipulation: 3,
    composure: 2,
    intelligence: 2,
    wits: 3,
    resolve: 2,
  },
  skills: {
    performance: 4,
    persuasion: 3,
    insight: 3,
    etiquette: 3,
    subterfuge: 2,
    awareness: 2,
    academics: 2,
    drive: 1,
    finance: 1,
    melee: 1,
  },
  disciplines: { presence: 2, auspex: 1 },
  advantages: [
    { name: "Resources", dots: 4 },
    { name: "Fame", dots: 3 },
  ],
  flaws: [{ name: "Stalker", dots: 2 }],
  desire: "Top the bill again.",
};

export const BLOODSUCKER = {
  name: "Dov",
  traits: { body: 2, mind: 3, charm: 1 },
  skills: [
    { name: "Old books", kind: "smarts", bonus: 2 },
    { name: "Locks", kind: "proficiency", bonus: 1 },
    { name: "Stalking", kind: "instinct", bonus: 1 },
    { name: "Driving", kind: "proficiency", bonus: 1 },
  ],
  virtue: "Patience",
  vice: "Cards",
  memories: [{ text: "First snow" }, { text: "A wedding toast" }, { text: "The night train" }],
};

export function applyForCharacter(player: Client, data: object = HUNTER, game = "devil_hunter") {
  return player.post("/applications", { game, kind: "character", data });
}

export function applyFor(player: Client, character: Json, kind: string, data: object = {}) {
  return player.post("/applications", {
    game: character.game,
    kind,
    character_id: character.id,
    data,
  });
}

/** Acts on the revision that the given record has. */
export function decide(staff: Client, application: Json, action: string, body: object = {}) {
  return staff.post(`/applications/${application.id}/${action}`, {
    revision: application.revision,
    ...body,
  });
}

/** Applies and approves, and gives the character as its owner reads it. */
export async function approvedCharacter(
  player: Client,
  reviewer: Client,
  data?: object,
  game?: string,
): Promise<Json> {
  const application = await applyForCharacter(player, data, game).ok();
  const { character_id } = await decide(reviewer, application, "approve").ok();
  return player.get(`/characters/${character_id}`).ok();
}
