import type { Story } from "../stage.ts";
import { admit, decide, grant, propose, request } from "../steps/applications.ts";
import { buy, byStaff, move, saveRoll } from "../steps/characters.ts";
import { draftEvent, payEvent } from "../steps/events.ts";
import { found, invite } from "../steps/groups.ts";
import { AMBROSE, CORNELIA, DUTCH, ISOLDE, WREN } from "./cast.ts";
import { conflict } from "./conflict.ts";

function xp(amount: number): Parameters<typeof payEvent>[2] {
  const coterie = [DUTCH, ISOLDE, WREN, AMBROSE];
  return Object.fromEntries(coterie.map(({ name }) => [name, { currencies: { xp: amount } }]));
}

const COTERIE = { name: "The Late Shift", advantages: [{ name: "Haven", dots: 2 }] };

export const story: Story = {
  game: "vampire_v5",
  days: [
    [31, ...admit("cedar", DUTCH), ...admit("ash", ISOLDE)],
    [30, ...admit("owner", WREN), ...admit("fir", AMBROSE)],
    [
      28,
      found("coterie", DUTCH.name, COTERIE),
      invite(COTERIE.name, ISOLDE.name),
      invite(COTERIE.name, WREN.name),
    ],
    [23, payEvent("An Invitation to Elysium", "The coterie is presented to the Prince.", xp(4))],
    [16, payEvent("The Empty Haven", "The first story ends in an unpaid-for crypt.", xp(6))],
    [
      13,
      buy(DUTCH.name, "skill", "melee"),
      ...grant(WREN.name, "discipline", "Wren's Fortitude", { target: "fortitude" }),
    ],
    [
      9,
      move(ISOLDE.name, "test", { attribute: "charisma", skill: "persuasion", difficulty: 3 }),
      saveRoll(WREN.name, "Keep watch", "test", {
        attribute: "wits",
        skill: "awareness",
        difficulty: 3,
      }),
      move(DUTCH.name, "rouse"),
      move(DUTCH.name, "test", { attribute: "strength", skill: "brawl", difficulty: 4 }),
      byStaff(DUTCH.name, "correct", {
        correction: "correct_damage",
        track: "health",
        superficial: 2,
        aggravated: 1,
        reason: "The warehouse fire was played without the console.",
      }),
    ],
    [
      7,
      request(AMBROSE.name, "discipline", "Ambrose's Auspex", { target: "auspex" }),
      decide("deny", "Ambrose's Auspex", "He has not yet found anyone to teach him."),
    ],
    [5, ...conflict],
    [
      2.5,
      propose("elm", CORNELIA),
      request(ISOLDE.name, "discipline", "Isolde's Celerity", { target: "celerity" }),
      draftEvent("A Favor for the Harpy", "A small errand, she says.", xp(2)),
    ],
  ],
};
