import type { Story } from "../stage.ts";
import { admit, propose } from "../steps/applications.ts";
import { byStaff, move } from "../steps/characters.ts";
import { actIn, byManager, draftEncounter, onEncounter } from "../steps/encounters.ts";
import { found, invite } from "../steps/groups.ts";
import { addPortrait } from "../steps/portraits.ts";
import { JUNIPER, MARLOW, MOTH, TALLOW } from "./cast.ts";

const SCENE = "Last Orders at the Ferry Inn";
const PACK = { name: "The Ferry Rats", lair: "Under the old boathouse." };

export const story: Story = {
  game: "bloodsuckers",
  days: [
    [22, ...admit("birch", MARLOW), ...admit("elm", JUNIPER), ...admit("owner", TALLOW)],
    [
      21,
      found("pack", MARLOW.name, PACK),
      invite(PACK.name, JUNIPER.name),
      invite(PACK.name, TALLOW.name),
      addPortrait(MARLOW.name, [214, 92, 80]),
      addPortrait(TALLOW.name, [226, 178, 96]),
    ],
    [
      11,
      move(MARLOW.name, "action", { trait: "body" }),
      move(JUNIPER.name, "action", { trait: "charm" }),
      byStaff(MARLOW.name, "move", { move: "suffer", wounds: 1, hunger: 1 }),
      move(JUNIPER.name, "vice"),
      move(JUNIPER.name, "tell_harm", { text: "I told the bride what the groom had whispered." }),
    ],
    [
      3.5,
      byStaff(MARLOW.name, "correct", {
        correction: "correct_condition",
        wounds: 0,
        reason: "The Wound was meant for the other doorman.",
      }),
      propose("cedar", MOTH),
    ],
    [
      0.5,
      draftEncounter({
        name: SCENE,
        description: "The landlord knows whose boat it was.",
        risk: "ordinary",
        characters: [MARLOW.name, JUNIPER.name],
      }),
      onEncounter(SCENE, "start"),
      byManager(SCENE, "add_note", { kind: "clot", text: "A constable is drinking by the door." }),
      actIn(SCENE, {
        by: JUNIPER.name,
        action: "action",
        input: { trait: "charm", says: "I stand the landlord a drink." },
      }),
    ],
  ],
};
