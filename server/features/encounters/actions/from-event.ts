import Type from "typebox";
import { defineAction, invalid, line, reference } from "../../../runtime/index.ts";
import {
  type EventRow,
  eventResource,
  riskOfEvent,
  type SignUpRow,
  whyNotOn,
} from "../../events/index.ts";
import { gameOf } from "../../games/index.ts";
import { addEncounter, agreesTo, chosenRisk } from "../drafting.ts";
import { type ActorRow, actorsWith, type LoadedEncounter } from "../encounter.ts";
import { addActor, MAX_ACTORS, redraft } from "../entering.ts";
import { joinFormOf } from "../forms.ts";
import { loadEncounters } from "../load.ts";
import { tellPlayers } from "../notices.ts";
import { Referee } from "../referee.ts";

function chosenSignUps({ sign_ups }: EventRow, ids: string[] | undefined): SignUpRow[] {
  const standing = sign_ups.filter(({ stands }) => stands);
  const chosen = standing.filter(({ character_id, status }) =>
    ids ? ids.includes(character_id) : status === "placed",
  );
  if (ids && chosen.length < ids.length) {
    throw invalid({ character_ids: "One of these is not signed up, or can no longer take part." });
  }
  if (chosen.length > MAX_ACTORS) {
    throw invalid({ character_ids: `An encounter holds at most ${MAX_ACTORS}. Choose which.` });
  }
  return chosen;
}

/**
 * Signing up is how an owner enters a character, but only for a place and for what was then at
 * stake. Anyone else is invited, as is everyone where joining asks a question that has no default.
 */
function statusFor({ context, encounter }: Referee, signUp: SignUpRow): ActorRow["status"] {
  const { required = [] } = joinFormOf(context, encounter, "join_form");
  return agreesTo(signUp, encounter.setting.risk) && required.length === 0 ? "in" : "invited";
}

async function bringIn(referee: Referee, signUps: SignUpRow[]): Promise<void> {
  const { context, encounter } = referee;
  for (const signUp of signUps) {
    const { character_id, character_name: name, owner_id } = signUp;
    context.dealWith(owner_id);
    const status = statusFor(referee, signUp);
    const { id } = await addActor(referee, { character_id, name, owner_id, input: "{}", status });
    const how = status === "in" ? " joins, having signed up for the event." : " is invited.";
    referee.note("roster", [{ actor_id: id }, how]);
  }
  await redraft(referee);
  const request = encounter.setting.risk.acknowledgement ? " Acknowledge its risk." : "";
  await tellPlayers(context, encounter, `is about to start, with your character.${request}`);
  const invited = actorsWith(encounter, "invited");
  await tellPlayers(context, encounter, "invites your character to join.", invited);
}

export const openFromEvent = defineAction({
  resource: eventResource,
  name: "open_encounter",
  label: "Open an encounter",
  description:
    "It begins as a draft, with those who signed up. Each player still accepts its risk for themselves.",
  permission: "encounters.manage",
  keepsVersion: true,
  input: Type.Object({
    name: Type.Optional(line("Name")),
    risk: Type.Optional(line("Risk")),
    character_ids: Type.Optional(
      Type.Array(reference("Character", "characters"), {
        title: "Characters",
        description: "By default, all who have a place.",
        maxItems: MAX_ACTORS,
        uniqueItems: true,
      }),
    ),
  }),
  offeredTo: ({ subject, rules }) =>
    subject.announced_at !== null && !gameOf(rules, subject.game).group,
  blockedBy: ({ subject, now }) => whyNotOn(subject, now),
  async run(context) {
    const { subject: event, input, rules } = context;
    const game = gameOf(rules, event.game);
    const riskId = input.risk ?? riskOfEvent(rules, event)?.id;
    const risk = chosenRisk(game, riskId, { isStaff: true, event });
    const signUps = chosenSignUps(event, input.character_ids);
    const name = input.name ?? event.name;
    const id = await addEncounter(context, { game, risk, name, event_id: event.id });

    const [encounter] = await loadEncounters(context, [id]);
    const referee = await Referee.of(context, encounter as LoadedEncounter);
    referee.asManager = true;
    await bringIn(referee, signUps);
    await referee.save();
    // Saving counts on the next version, which the write path gives only to an action's subject.
    const raise = context.tx.updateTable("encounters").where("id", "=", id);
    await raise.set((eb) => ({ version: eb("version", "+", 1) })).execute();
    return { extra: { encounter_id: id } };
  },
});
