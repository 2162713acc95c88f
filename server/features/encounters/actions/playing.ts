import Type from "typebox";
import {
  type Block,
  conflict,
  defineAction,
  forbidden,
  invalid,
  line,
  Reason,
  type Situation,
  type Viewer,
} from "../../../runtime/index.ts";
import {
  actorsWith,
  type LoadedEncounter,
  requireActor,
  standingOf,
  whyNot,
} from "../encounter.ts";
import { checkedInput } from "../forms.ts";
import { Fates, settleFates, writeBack } from "../leaving.ts";
import { tellPlayers } from "../notices.ts";
import { Referee } from "../referee.ts";
import { manages, ownActors, plays, requireManager } from "../rights.ts";
import { forgetSteps, rememberStep } from "../steps.ts";
import { encounters } from "../views/encounters.ts";
import { optionsFor } from "../views/view.ts";

const AT_THE_TABLE = {
  resource: encounters,
  permission: "signed_in",
  preview: "never",
  offeredTo: ({ subject, actor }: Situation<LoadedEncounter>) =>
    manages(subject, actor) || ownActors(subject, actor, "in").length > 0,
} as const;

const act = defineAction({
  ...AT_THE_TABLE,
  name: "act",
  label: "Act",
  description: "Does one of an actor's `options`, or with no actor one of the manager's `tools`.",
  input: Type.Object(
    {
      actor_id: Type.Optional(line("Actor")),
      action: line("Action"),
      reason: Type.Optional(Reason),
    },
    { additionalProperties: true },
  ),
  blockedBy: ({ subject }) => whyNot(subject, "active"),
  // An answer ends its wait, so a repeat finds none, or only a later one.
  stillCurrent: ({ waits }, version, { actor_id, action }) =>
    waits.some(
      (wait) =>
        wait.actor_id === actor_id &&
        wait.version <= version &&
        wait.answers?.includes(String(action)),
    ),
  async run(context) {
    const { subject, actor: user } = context;
    const { actor_id, action, reason, ...fields } = context.input;
    const actor = actor_id === undefined ? null : requireActor(subject, actor_id, "in");
    const referee = new Referee(context, subject);
    if (!actor || !plays(actor, user)) {
      requireManager(context, subject, "You can act only for your own actors, named in actor_id.");
      referee.asManager = true;
    }

    const options = optionsFor(subject, actor, user);
    const option = options.find((each) => each.action === action);
    if (!option) {
      const known = options.map((each) => each.action).join(", ");
      throw invalid({
        action: `There is no "${action}" among ${actor ? "an actor's actions" : "the tools"}: ${known}.`,
      });
    }
    if (option.blocked) throw conflict(option.blocked);
    if (option.needs_reason && !reason)
      throw invalid({ reason: "Give a reason for the audit log." });
    const command = {
      actor_id: actor?.id ?? null,
      action,
      input: checkedInput(option.form, fields),
      author: user.id,
    };

    await rememberStep(referee);
    referee.play((state, play) => subject.procedure.act(state, command, play));
    await referee.save();
  },
});

function holdsTurn(encounter: LoadedEncounter, viewer: Viewer): boolean {
  const ids = standingOf(encounter).advance?.actor_ids ?? [];
  return ownActors(encounter, viewer, "in").some(({ id }) => ids.includes(id));
}

function whyNotAdvance({ subject, actor }: Situation<LoadedEncounter>): Block {
  const { advance } = standingOf(subject);
  if (!advance) return "There is no turn to pass.";
  if (!holdsTurn(subject, actor) && !manages(subject, actor))
    return { forbidden: "It is not your turn." };
  return advance.blocked;
}

const advance = defineAction({
  ...AT_THE_TABLE,
  name: "advance",
  label: "Advance",
  description: "Passes the turn on. Whatever was not used is lost.",
  input: Type.Object({ reason: Type.Optional(Reason) }),
  blockedBy: (situation) => whyNot(situation.subject, "active") ?? whyNotAdvance(situation),
  async run(context) {
    const { subject } = context;
    const referee = new Referee(context, subject);
    if (!holdsTurn(subject, context.actor)) {
      requireManager(context, subject, "It is not your turn.");
      referee.asManager = true;
    }
    await rememberStep(referee);
    referee.play((state, play) => subject.procedure.advance(state, play));
    await referee.save();
  },
});

function whyNotAgree({ subject, actor }: Situation<LoadedEncounter>): Block {
  if (manages(subject, actor)) return null;
  const [dying] = standingOf(subject).dying;
  if (dying) return `${subject.setting.nameOf(dying)} is dying, so a manager must end this.`;
  const hasAgreed = ownActors(subject, actor, "in").every(({ agrees_to_end }) => agrees_to_end);
  return hasAgreed ? "You have agreed to end it. The other players have yet to." : null;
}

/** Notes a player's wish, and says whether all of them now share it. */
async function agreeToEnd(referee: Referee): Promise<boolean> {
  const { context, encounter } = referee;
  const own = ownActors(encounter, context.actor, "in");
  await referee.updateActors(own, { agrees_to_end: 1 });
  for (const { id } of own)
    referee.note("agreement", [{ actor_id: id }, "'s owner agrees to end the encounter."]);
  const others = actorsWith(encounter, "in").filter(
    (actor) => actor.character_id && !actor.agrees_to_end,
  );
  await tellPlayers(context, encounter, "will end once you agree to that too.", others);
  return others.length === 0;
}

async function complete(referee: Referee): Promise<void> {
  const { context, encounter } = referee;
  await tellPlayers(context, encounter, "has ended.");
  await writeBack(referee, actorsWith(encounter, "in"));
  await referee.updateActors(actorsWith(encounter, "waiting"), { status: "withdrawn" });
  await forgetSteps(referee);
  encounter.status = "completed";
  referee.note("end", ["The encounter ends, and the seed of its dice is revealed."]);
}

const end = defineAction({
  ...AT_THE_TABLE,
  name: "end",
  label: "End the encounter",
  description:
    "Writes what happened to the sheets. A manager ends it at once, and players once all agree.",
  tone: "danger",
  input: Type.Object({ fates: Fates }),
  blockedBy: (situation) => whyNot(situation.subject, "active") ?? whyNotAgree(situation),
  async run(context) {
    const { subject, input } = context;
    const referee = new Referee(context, subject);
    if (manages(subject, context.actor)) {
      requireManager(context, subject, "Only a manager ends it alone.");
      referee.asManager = true;
      settleFates(referee, actorsWith(subject, "in"), input.fates);
    } else if (Object.keys(input.fates ?? {}).length > 0) {
      throw forbidden("Only a manager rules on a fate.");
    }
    if (referee.asManager || (await agreeToEnd(referee))) await complete(referee);
    await referee.save();
  },
});

export const playingActions = [act, advance, end];
