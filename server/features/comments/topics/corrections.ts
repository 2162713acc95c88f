import {
  type ChangeRow,
  changeLink,
  changeResource,
  characterTarget,
} from "../../characters/index.ts";
import { CORRECTION_KINDS } from "../api.ts";
import type { Topic } from "../topic.ts";

export const correctionTopic: Topic<ChangeRow> = {
  resource: changeResource,
  permission: "characters.correct",
  summarize: ({ change, character }) => ({
    target: characterTarget(character),
    phrase: `a correction of ${character.name}`,
    link: changeLink(change),
    game: character.game,
    players: [character.owner_id],
    followers: [change.actor_id],
  }),
  places({ change, character }) {
    if (!CORRECTION_KINDS.includes(change.kind)) return [];
    const whole = { field: null, label: "The correction" };
    if (change.visibility === "staff_only") {
      const readers = "Only staff read this, and only while their staff view is on.";
      return [{ ...whole, visibility: "staff_only", readers }];
    }
    const readers = `Staff read this, and so does whoever plays ${character.name}.`;
    return [{ ...whole, visibility: "public", readers }];
  },
};
