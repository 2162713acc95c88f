import { type Board, type Option, readBoard } from "../../../engine/encounters/index.ts";
import type { Context, Viewer } from "../../../runtime/index.ts";
import type { EncounterActor, Participant } from "../api.ts";
import {
  type Actor,
  isPlayable,
  type LoadedEncounter,
  requireActor,
  type TimedWait,
  whyNot,
} from "../encounter.ts";
import { manages, plays, sightOf, withdrawable } from "../rights.ts";

interface View extends Omit<Board, "actors"> {
  actors: EncounterActor[];
}

function actionsAbout(encounter: LoadedEncounter, actor: Actor, viewer: Viewer): string[] {
  if (whyNot(encounter, "draft", "active")) return [];
  const isManager = manages(encounter, viewer);
  const hasEntered = encounter.status === "active" && actor.status === "in";
  const offered = {
    admit: isManager && actor.status === "waiting",
    place: isManager && !hasEntered,
    consent: plays(actor, viewer) && !encounter.setting.risk.injuries,
    withdraw: withdrawable(encounter, viewer).includes(actor),
    remove_actor: isManager && hasEntered,
  };
  return Object.entries(offered).flatMap(([name, applies]) => (applies ? name : []));
}

export function participantOf(
  encounter: LoadedEncounter,
  actor: Actor,
  viewer: Viewer,
): Participant {
  const { setting } = encounter;
  const { id, character_id, name, owner_id, owner_name } = actor;
  return {
    ...{ id, character_id, name, owner_id, owner_name },
    acknowledged: character_id && setting.risk.acknowledgement ? actor.acknowledged === 1 : null,
    consents: character_id && !setting.risk.injuries ? actor.consents === 1 : null,
    agrees_to_end: actor.agrees_to_end === 1,
    actions: actionsAbout(encounter, actor, viewer),
  };
}

/** All that this viewer could try for an actor, or with null as a manager, blocked or not. */
export function optionsFor(
  encounter: LoadedEncounter,
  actor: Actor | null,
  viewer: Viewer,
): Option[] {
  const isOwn = actor !== null && plays(actor, viewer);
  if (encounter.status !== "active" || !isPlayable(encounter)) return [];
  if (!isOwn && !manages(encounter, viewer)) return [];
  const { procedure, state, setting } = encounter;
  const options = procedure.options(state, actor?.id ?? null, sightOf(encounter, viewer), setting);
  const standsIn = actor?.owner_id && !isOwn;
  return standsIn ? options.map((option) => ({ ...option, needs_reason: true })) : options;
}

export function shownOptions(
  encounter: LoadedEncounter,
  actor: Actor | null,
  viewer: Viewer,
): Option[] {
  return optionsFor(encounter, actor, viewer).filter(({ prominence }) => prominence !== "idle");
}

/** A player's own waits are theirs, and the rest are the managers'. */
export function waitsFor(encounter: LoadedEncounter, wait: TimedWait, viewer: Viewer): boolean {
  const ownerId = encounter.roster.find(({ id }) => id === wait.actor_id)?.owner_id;
  return ownerId ? ownerId === viewer.id : manages(encounter, viewer);
}

const views = new WeakMap<LoadedEncounter, View>();

/** An encounter is loaded for one request, so its view is worked out once for all of its fields. */
export function viewOf(encounter: LoadedEncounter, { viewer }: Context): View {
  const known = views.get(encounter);
  if (known) return known;
  const reader = { sees: sightOf(encounter, viewer), nameOf: encounter.setting.nameOf };
  const board = readBoard(encounter.display.board, reader);
  const actors = board.actors.map((seen) => {
    const actor = requireActor(encounter, seen.id, "in");
    return {
      ...participantOf(encounter, actor, viewer),
      ...seen,
      options: shownOptions(encounter, actor, viewer),
    };
  });
  const view = { ...board, actors };
  views.set(encounter, view);
  return view;
}
