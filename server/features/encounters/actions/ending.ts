import Type, { type Static } from "typebox";
import { type Block, defineAction, forbidden, type Situation } from "../../../runtime/index.ts";
import {
  actorsWith,
  haveAgreed,
  isRunByStaff,
  type LoadedEncounter,
  unsettledIn,
  whyNot,
} from "../encounter.ts";
import { Fates, windUp, writeBack } from "../leaving.ts";
import { tellPlayers } from "../notices.ts";
import { Referee } from "../referee.ts";
import { manages, ownActors, requireManager } from "../rights.ts";
import { forgetSteps } from "../steps.ts";
import { about } from "../topics.ts";
import { AT_THE_TABLE } from "./playing.ts";

function whyNotAgree({ subject, viewer }: Situation<LoadedEncounter>): Block {
  if (manages(subject, viewer)) return null;
  const [dying] = subject.display.running?.dying ?? [];
  if (dying) return `${subject.setting.nameOf(dying)} is dying, so a manager must end this.`;
  const unsettled = unsettledIn(subject);
  if (unsettled) return `${unsettled} Until then, only a manager can end this.`;
  if (!ownActors(subject, viewer, "in").every(({ agrees_to_end }) => agrees_to_end)) return null;
  const others = haveAgreed(subject) ? "A manager has" : "The other players have";
  return `You have agreed to end it. ${others} yet to.`;
}

/** Notes a player's wish, and says whether that ends the encounter. */
async function agreeToEnd(referee: Referee): Promise<boolean> {
  const { context, encounter } = referee;
  const own = ownActors(encounter, context.viewer, "in");
  await referee.updateActors(own, { agrees_to_end: 1 });
  for (const { id } of own)
    referee.note("agreement", [{ actor_id: id }, "'s owner agrees to end the encounter."]);
  const others = actorsWith(encounter, "in").filter(({ agrees_to_end }) => !agrees_to_end);
  await tellPlayers(context, encounter, "waits for you to agree to end it.", others);
  return haveAgreed(encounter) && !isRunByStaff(encounter);
}

async function complete(referee: Referee, fates: Static<typeof Fates> | undefined): Promise<void> {
  const { context, encounter } = referee;
  windUp(referee, actorsWith(encounter, "in"), fates);
  await tellPlayers(context, encounter, "has ended.");
  await writeBack(referee, actorsWith(encounter, "in"));
  await referee.updateActors(actorsWith(encounter, "invited", "waiting"), { status: "withdrawn" });
  await forgetSteps(referee);
  encounter.status = "completed";
  referee.note("end", ["The encounter ends, and the seed of its dice is revealed."]);
}

export const end = defineAction({
  ...AT_THE_TABLE,
  ...about("play"),
  name: "end",
  label: "End the encounter",
  description:
    "Writes the results to the sheets, including any round that is already rolled. A manager ends it at once. Players end it once all agree, unless it has NPCs or only staff could start it.",
  tone: "danger",
  input: Type.Object({ fates: Fates }),
  blockedBy: (situation) => whyNot(situation.subject, "active") ?? whyNotAgree(situation),
  async run(context) {
    const { subject, input } = context;
    const referee = await Referee.of(context, subject);
    if (manages(subject, context.viewer)) {
      requireManager(context, subject, "Only a manager ends it alone.");
      referee.asManager = true;
    } else if (Object.keys(input.fates ?? {}).length > 0) {
      throw forbidden("Only a manager rules on a fate.");
    }
    if (referee.asManager || (await agreeToEnd(referee))) await complete(referee, input.fates);
    await referee.save();
  },
});
