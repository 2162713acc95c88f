import Type from "typebox";
import * as procedure from "../../../engine/procedure/index.ts";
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
  requireActor,
  standingOf,
  whyNot,
} from "../encounter.ts";
import { checkedInput } from "../forms.ts";
import { Referee } from "../referee.ts";
import { isAtTheTable, manages, ownActors, plays, requireManager, sightOf } from "../rights.ts";
import { rememberStep } from "../steps.ts";
import { isUnchanged, namedActors, type Topic } from "../topics.ts";
import { encounters } from "../views/encounters.ts";
import { optionFor, optionsFor } from "../views/view.ts";

export const AT_THE_TABLE = {
  resource: encounters,
  permission: "signed_in",
  preview: "never",
  offeredTo: ({ subject, viewer }: Situation<LoadedEncounter>) => isAtTheTable(subject, viewer),
} as const;

/** Whose doing it is. A repeat of a request finds that changed, and so is stale. */
function doerOf({ actor_id, action }: Record<string, unknown>): Topic {
  return actor_id === undefined ? `tool ${action}` : `own ${actor_id}`;
}

/** An answer is about its prompt alone. Anything else is about its actor, and those that it names. */
function isActCurrent(
  encounter: LoadedEncounter,
  version: number,
  input: Record<string, unknown>,
): boolean {
  const { actor_id = null, action } = input;
  const wait = encounter.waits.find(
    (each) => each.actor_id === actor_id && each.answers.includes(String(action)),
  );
  const isRepeat = !isUnchanged(encounter, version, [`answer ${actor_id} ${action}`]);
  if (wait) return wait.version <= version && !isRepeat;
  return isUnchanged(encounter, version, [doerOf(input), ...namedActors(encounter, input)]);
}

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
  stillCurrent: isActCurrent,
  async run(context) {
    const { subject, viewer } = context;
    const { actor_id, action, reason, ...fields } = context.input;
    const actor = actor_id === undefined ? null : requireActor(subject, actor_id, "in");
    const referee = await Referee.of(context, subject);
    if (!actor || !plays(actor, viewer)) {
      requireManager(context, subject, "You can act only for your own actors, named in actor_id.");
      referee.asManager = true;
    }

    const option = optionFor(referee.encounter, actor, viewer, action);
    if (!option) {
      const known = optionsFor(referee.encounter, actor, viewer)
        .map((each) => each.action)
        .join(", ");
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
      author: viewer.id,
    };

    await rememberStep(referee);
    const sees = sightOf(subject, viewer);
    referee.play((state, play) => procedure.act(state, command, { ...play, sees }));
    referee.touched.push(doerOf(context.input), `answer ${command.actor_id} ${action}`);
    await referee.save();
  },
});

/** The viewer's own actors that have the turn. */
function ownTurns(encounter: LoadedEncounter, viewer: Viewer): string[] {
  const own = ownActors(encounter, viewer, "in").map(({ id }) => id);
  return encounter.display.running?.turn_actor_ids.filter((id) => own.includes(id)) ?? [];
}

function whyNotAdvance({ subject, viewer }: Situation<LoadedEncounter>): Block {
  const advance = isPlayable(subject) && standingOf(subject).advance;
  if (!advance) return "There is no turn to pass.";
  if (ownTurns(subject, viewer).length === 0 && !manages(subject, viewer))
    return { forbidden: "It is not your turn." };
  return advance.blocked;
}

const advance = defineAction({
  ...AT_THE_TABLE,
  name: "advance",
  label: "Advance",
  description: "Passes the turn on. Whatever was not used is lost.",
  input: Type.Object({
    actor_id: Type.Optional(line("Only for this actor")),
    reason: Type.Optional(Reason),
  }),
  blockedBy: (situation) => whyNot(situation.subject, "active") ?? whyNotAdvance(situation),
  stillCurrent({ waits, display }, version) {
    const turns = waits.filter(({ actor_id }) =>
      display.running?.turn_actor_ids.includes(actor_id ?? ""),
    );
    return turns.length > 0 && turns.every((wait) => wait.version <= version);
  },
  async run(context) {
    const { subject, input } = context;
    const referee = await Referee.of(context, subject);
    const [all, own] = [
      subject.display.running?.turn_actor_ids ?? [],
      ownTurns(subject, context.viewer),
    ];
    if (input.actor_id !== undefined && !all.includes(input.actor_id))
      throw conflict("It is not that actor's turn.");
    const ids = input.actor_id === undefined ? (own.length > 0 && own) || all : [input.actor_id];
    if (!ids.some((id) => own.includes(id))) {
      requireManager(context, subject, "It is not your turn.");
      referee.asManager = true;
    }
    await rememberStep(referee);
    referee.play((state, play) => procedure.advance(state, ids, play));
    await referee.save();
  },
});

export const playingActions = [act, advance];
