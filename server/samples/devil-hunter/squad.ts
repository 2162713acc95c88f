import type { Story } from "../stage.ts";
import { buy, byStaff } from "../steps/characters.ts";
import { payEvent } from "../steps/events.ts";
import { catchUp, found, invite, trade } from "../steps/groups.ts";
import { JUN, MIKA, NOA, RUST } from "./cast.ts";

const SQUAD = {
  name: "Harbor Division",
  about: "Takes the calls that come in after the last ferry.",
  plans: "Find who is feeding the fog.",
};
const KIT = "consumables/first_aid_kit";

export const squadDays: Story["days"] = [
  [
    22,
    found("squad", MIKA.name, SQUAD),
    invite(SQUAD.name, JUN.name),
    invite(SQUAD.name, RUST.name),
  ],
  [
    18,
    payEvent(
      "The Division's First Month",
      "Head office has read the reports.",
      {
        [SQUAD.name]: {
          currencies: { merit: 7 },
          attention: 5,
          consumables: ["first_aid_kit", "first_aid_kit", "blood_pack"],
        },
      },
      "squad",
    ),
    buy(SQUAD.name, "infirmary"),
  ],
  [10.5, catchUp],
  [0.4, catchUp],
  [
    7,
    trade(SQUAD.name, JUN.name, { gives: KIT, message: "Carry it this time." }),
    byStaff(MIKA.name, "correct", {
      correction: "grant_loot",
      name: "The ticket punch",
      notes: "It still clicks at midnight.",
      reason: "Taken on the Drowned Platform.",
    }),
  ],
  [0.8, trade(JUN.name, NOA.name, { gives: KIT, message: "For Pier Nine.", left: true })],
];
