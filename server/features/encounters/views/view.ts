import {
  type Board,
  type Option,
  readBoard,
  type Setting,
} from "../../../engine/encounters/index.ts";
import { option, options } from "../../../engine/procedure/index.ts";
import type { Context, Viewer } from "../../../runtime/index.ts";
import type { EncounterActor, Participant } from "../api.ts";
import {
  type ActorRow,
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

function actionsAbout(encounter: LoadedEncounter, actor: ActorRow, viewer: Viewer): string[] {
  if (whyNot(encounter, "draft", "active")) return [];
  const isManager = manages(encounter, viewer);
  const hasEntered = encounter.status === "active" && actor.status === "in";
  const offered = {
    admit: isManager && actor.status === "waiting",
    place: isManager && !hasEntered && actor.status !== "invited",
    consent: plays(actor, viewer) && actor.status !== "invited" && !encounter.setting.risk.injuries,
    withdraw: withdrawable(encounter, viewer).includes(actor),
    remove_actor: isManager && hasEntered,
  };
  return Object.entries(offered).flatMap(([name, applies]) => (applies ? name : []));
}

export function participantOf(
  encounter: LoadedEncounter,
  actor: ActorRow,
  viewer: Viewer,
): Participant {
  const { setting } = encounter;
  const { id, character_id, name, owner_id, owner_name } = actor;
  return {
    id,
    character_id,
    name,
    owner_id,
    owner_name,
    acknowledged: character_id && setting.risk.acknowledgement ? actor.acknowledged === 1 : null,
    consents: character_id && !setting.risk.injuries ? actor.consents === 1 : null,
    agrees_to_end: actor.agrees_to_end === 1,
    actions: actionsAbout(encounter, actor, viewer),
  };
}

/** How this viewer sees the encounter, if they may act for this actor, or with null as a manager. */
function settingFor(
  encounter: LoadedEncounter,
  actor: ActorRow | null,
  viewer: Viewer,
): Setting | undefined {
  if (encounter.status !== "active" || !isPlayable(encounter)) return undefined;
  const mayAct = (actor !== null && plays(actor, viewer)) || manages(encounter, viewer);
  return mayAct ? { ...encounter.setting, sees: sightOf(encounter, viewer) } : undefined;
}

function asOffered(offered: Option, actor: ActorRow | null, viewer: Viewer): Option {
  const standsIn = actor?.owner_id && !plays(actor, viewer);
  return standsIn ? { ...offered, needs_reason: true } : offered;
}

/** All that this viewer could try, blocked or not. */
export function optionsFor(
  encounter: LoadedEncounter,
  actor: ActorRow | null,
  viewer: Viewer,
): Option[] {
  const setting = settingFor(encounter, actor, viewer);
  const all = setting ? options(encounter.state, actor?.id ?? null, setting) : [];
  return all.map((each) => asOffered(each, actor, viewer));
}

export function optionFor(
  encounter: LoadedEncounter,
  actor: ActorRow | null,
  viewer: Viewer,
  action: string,
): Option | undefined {
  const setting = settingFor(encounter, actor, viewer);
  const found = setting && option(encounter.state, actor?.id ?? null, action, setting);
  return found && asOffered(found, actor, viewer);
}

export function shownOptions(
  encounter: LoadedEncounter,
  actor: ActorRow | null,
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
