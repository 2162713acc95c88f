import Type from "typebox";
import {
  type Block,
  conflict,
  defineAction,
  invalid,
  line,
  Reason,
  type Situation,
  type Viewer,
} from "../../../runtime/index.ts";
import {
  isPlayable,
  type LoadedEncounter,
  type PlayableEncounter,
  requireActor,
  standingOf,
  whyNot,
} from "../encounter.ts";
import { checkedInput } from "../forms.ts";
import { Referee } from "../referee.ts";
import { isAtTheTable, manages, ownActors, plays, requireManager } from "../rights.ts";
import { rememberStep } from "../steps.ts";
import { encounters } from "../views/encounters.ts";
import { optionsFor } from "../views/view.ts";

export const AT_THE_TABLE = {
  resource: encounters,
  permission: "signed_in",
  preview: "never",
  offeredTo: ({ subject, actor }: Situation<LoadedEncounter>) => isAtTheTable(subject, actor),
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
    const referee = await Referee.of(context, subject);
    if (!actor || !plays(actor, user)) {
      requireManager(context, subject, "You can act only for your own actors, named in actor_id.");
      referee.asManager = true;
    }

    const options = optionsFor(referee.encounter, actor, user);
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

function holdsTurn(encounter: PlayableEncounter, viewer: Viewer): boolean {
  const ids = standingOf(encounter).advance?.actor_ids ?? [];
  return ownActors(encounter, viewer, "in").some(({ id }) => ids.includes(id));
}

function whyNotAdvance({ subject, actor }: Situation<LoadedEncounter>): Block {
  const advance = isPlayable(subject) && standingOf(subject).advance;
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
    const referee = await Referee.of(context, subject);
    if (!holdsTurn(referee.encounter, context.actor)) {
      requireManager(context, subject, "It is not your turn.");
      referee.asManager = true;
    }
    await rememberStep(referee);
    referee.play((state, play) => subject.procedure.advance(state, play));
    await referee.save();
  },
});

export const playingActions = [act, advance];
