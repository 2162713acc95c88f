import Type from "typebox";
import {
  conflict,
  defineAction,
  forbidden,
  invalid,
  line,
  reference,
  type Situation,
  type Viewer,
} from "../../../runtime/index.ts";
import { loadCharacters, whyInactive } from "../../characters/index.ts";
import {
  type ActorRow,
  actorsWith,
  type LoadedEncounter,
  requireActor,
  unacknowledged,
  unsettledIn,
  whyNot,
} from "../encounter.ts";
import { addActor, clearAcknowledgements, redraft } from "../entering.ts";
import { checkedInput, joinFormOf } from "../forms.ts";
import { Referee } from "../referee.ts";
import { ownActors, withdrawable } from "../rights.ts";
import { about } from "../topics.ts";
import { encounters } from "../views/encounters.ts";

const Consent = Type.Boolean({
  title: "Let injuries last",
  description: "Only harm then reaches the sheet. Otherwise nothing does.",
});

const PLAYER = {
  resource: encounters,
  permission: "characters.play",
  ...about(),
  blockedBy: ({ subject }: Situation<LoadedEncounter>) => whyNot(subject, "draft", "active"),
} as const;

const join = defineAction({
  ...PLAYER,
  name: "join",
  label: "Join",
  description: "Enters one of your characters. Once it has started, a manager must admit you.",
  input: Type.Object(
    { character_id: reference("Character", "characters"), consent: Type.Optional(Consent) },
    { additionalProperties: true },
  ),
  async run(context) {
    const { subject, viewer } = context;
    const { character_id, consent, ...fields } = context.input;
    const character = (await loadCharacters(context, [character_id])).get(character_id);
    if (!character) throw invalid({ character_id: "There is no such character." });
    const { name, owner_id } = character;
    if (owner_id !== viewer.id) throw forbidden("Only its owner enters a character.");
    if (character.game !== subject.game)
      throw invalid({ character_id: `${name} belongs to another game.` });
    const hasJoined = actorsWith(subject, "waiting", "in").some(
      (each) => each.character_id === character_id,
    );
    const refusal = whyInactive(character) ?? (hasJoined && `${name} has already joined.`);
    if (refusal) throw conflict(refusal);

    const form = joinFormOf(context, subject, "join_form");
    const isDraft = subject.status === "draft";
    const referee = await Referee.of(context, subject);
    const invited = actorsWith(subject, "invited").filter(
      (each) => each.character_id === character_id,
    );
    await referee.updateActors(invited, { status: "withdrawn" });
    const { id } = await addActor(referee, {
      character_id,
      name,
      owner_id,
      input: JSON.stringify(checkedInput(form, fields)),
      consents: consent ? 1 : 0,
      status: isDraft ? "in" : "waiting",
    });
    referee.note("roster", [{ actor_id: id }, isDraft ? " joins." : " asks to join."]);
    if (isDraft) {
      await redraft(referee);
      // Anyone may attack anyone, so every newcomer is a possible opponent.
      await clearAcknowledgements(referee);
    }
    await referee.save();
  },
});

function toAcknowledge(encounter: LoadedEncounter, viewer: Viewer): ActorRow[] {
  return unacknowledged(encounter, ownActors(encounter, viewer, "waiting", "in"));
}

const acknowledge = defineAction({
  ...PLAYER,
  ...about("roster"),
  name: "acknowledge",
  label: "Acknowledge the risk",
  description: "You accept what this encounter can do to your character.",
  tone: "primary",
  offeredTo: ({ subject, viewer }) => ownActors(subject, viewer, "waiting", "in").length > 0,
  blockedBy: ({ subject, viewer }) =>
    whyNot(subject, "draft", "active") ??
    (toAcknowledge(subject, viewer).length > 0 ? null : "You have nothing to acknowledge."),
  async run(context) {
    const { subject } = context;
    const referee = await Referee.of(context, subject);
    const actors = toAcknowledge(subject, context.viewer);
    await referee.updateActors(actors, { acknowledged: 1 });
    for (const { id } of actors) {
      const risk = { strong: subject.setting.risk.label };
      referee.note("acknowledgement", [
        { actor_id: id },
        "'s owner acknowledges the ",
        risk,
        " risk.",
      ]);
    }
    await referee.save();
  },
});

const consent = defineAction({
  ...PLAYER,
  name: "consent",
  label: "Lasting harm",
  description: "Says whether this encounter's injuries stay on your character's sheet.",
  input: Type.Object({ consent: Consent, actor_id: Type.Optional(line("Actor")) }),
  offeredTo: ({ subject, viewer }) =>
    !subject.setting.risk.injuries && ownActors(subject, viewer, "waiting", "in").length > 0,
  async run(context) {
    const { subject, input } = context;
    const referee = await Referee.of(context, subject);
    const own = ownActors(subject, context.viewer, "waiting", "in");
    const actors = own.filter(({ id }) => input.actor_id === undefined || id === input.actor_id);
    if (actors.length === 0) throw forbidden("Only its owner consents for a character.");
    const unsettled = unsettledIn(subject);
    const backsOut = !input.consent && actors.some((each) => each.consents && each.status === "in");
    if (backsOut && unsettled) throw conflict(`${unsettled} Until then, your consent stands.`);
    await referee.updateActors(actors, { consents: input.consent ? 1 : 0 });
    for (const { id } of actors) {
      const answer = input.consent ? "consents" : "does not consent";
      referee.note("acknowledgement", [{ actor_id: id }, `'s owner ${answer} to lasting harm.`]);
    }
    await referee.save();
  },
});

/** For an actor that has not taken part, so there is nothing to write back. */
export async function withdrawActor(referee: Referee, actor: ActorRow): Promise<void> {
  await referee.updateActors([actor], { status: "withdrawn" });
  referee.note("roster", [{ actor_id: actor.id }, " will not take part."]);
  if (referee.encounter.status === "draft") await redraft(referee);
}

const withdraw = defineAction({
  ...PLAYER,
  name: "withdraw",
  label: "Withdraw",
  description: "Takes an actor out before it has taken part.",
  permission: "signed_in",
  input: Type.Object({ actor_id: line("Actor") }),
  offeredTo: ({ subject, viewer }) => withdrawable(subject, viewer).length > 0,
  async run(context) {
    const { subject, input } = context;
    const actor = requireActor(subject, input.actor_id, "invited", "waiting", "in");
    if (!withdrawable(subject, context.viewer).includes(actor)) {
      throw forbidden(`${actor.name} is not yours to withdraw.`);
    }
    const referee = await Referee.of(context, subject);
    await withdrawActor(referee, actor);
    await referee.save();
  },
});

export const joiningActions = [join, acknowledge, consent, withdraw];
