import type { SeesSecret } from "../../engine/encounters/index.ts";
import {
  can,
  canSee,
  forbidden,
  mayDealWith,
  type Viewer,
  type WriteContext,
} from "../../runtime/index.ts";
import { type ActorRow, actorsWith, type LoadedEncounter } from "./encounter.ts";

/** The users with a stake in it. Being removed does not end that. */
export function playersOf(encounter: LoadedEncounter): string[] {
  return actorsWith(encounter, "waiting", "in", "removed").flatMap(
    ({ owner_id }) => owner_id ?? [],
  );
}

function isImpartial(encounter: LoadedEncounter, viewer: Viewer): boolean {
  return playersOf(encounter).every((userId) => mayDealWith(viewer, userId));
}

export function manages(encounter: LoadedEncounter, viewer: Viewer): boolean {
  return can(viewer, "encounters.manage") && isImpartial(encounter, viewer);
}

/** A draft is in the hands of whoever made it, as well as the managers'. */
export function organizes(encounter: LoadedEncounter, viewer: Viewer): boolean {
  return encounter.created_by === viewer.id || manages(encounter, viewer);
}

export function plays(actor: ActorRow, viewer: Viewer): boolean {
  return actor.owner_id === viewer.id && can(viewer, "characters.play");
}

export function ownActors(
  encounter: LoadedEncounter,
  viewer: Viewer,
  ...statuses: ActorRow["status"][]
): ActorRow[] {
  return actorsWith(encounter, ...statuses).filter((actor) => plays(actor, viewer));
}

/** Whether the viewer takes part in playing it, rather than only watching. */
export function isAtTheTable(encounter: LoadedEncounter, viewer: Viewer): boolean {
  return manages(encounter, viewer) || ownActors(encounter, viewer, "in").length > 0;
}

export function withdrawable(encounter: LoadedEncounter, viewer: Viewer): ActorRow[] {
  const isDraft = encounter.status === "draft";
  const mayRemove = (actor: ActorRow): boolean =>
    isDraft && actor.character_id ? organizes(encounter, viewer) : manages(encounter, viewer);
  return actorsWith(encounter, "invited", isDraft ? "in" : "waiting").filter(
    (actor) => plays(actor, viewer) || mayRemove(actor),
  );
}

/** Refuses anyone else. An Owner may manage their own fight, and the audit entry then says so. */
export function requireManager(
  context: WriteContext,
  encounter: LoadedEncounter,
  refusal: string,
): void {
  if (!can(context.viewer, "encounters.manage")) throw forbidden(refusal);
  for (const userId of playersOf(encounter)) context.dealWith(userId);
}

export const ONLOOKER: SeesSecret = ({ visibility }) => visibility === "public";

/** Staff who are in a fight see what any player in it sees. */
export function sightOf(encounter: LoadedEncounter, viewer: Viewer): SeesSecret {
  const asStaff = isImpartial(encounter, viewer);
  return ({ actor_id, visibility }) => {
    if (visibility === "public") return true;
    const ownerId = encounter.roster.find(({ id }) => id === actor_id)?.owner_id;
    if (visibility === "owner_and_staff" && ownerId === viewer.id) return true;
    return asStaff && canSee(viewer, visibility, ownerId);
  };
}
