import type { WriteContext } from "../../runtime/index.ts";
import { notify } from "../inbox/index.ts";
import {
  type ActorRow,
  actorsWith,
  type LoadedEncounter,
  linkTo,
  type TimedWait,
} from "./encounter.ts";

/** An NPC's notices go to whoever brought it in. */
function keeperOf(actor: ActorRow): string {
  return actor.owner_id ?? actor.added_by;
}

export function describeWait(encounter: LoadedEncounter, { actor_id, to }: TimedWait): string {
  return `Waiting for ${actor_id ? encounter.setting.nameOf(actor_id) : "a manager"} to ${to}`;
}

/** A wait for any manager is on the managers' dashboards instead. */
export async function tellAwaited(
  context: WriteContext,
  encounter: LoadedEncounter,
  waits: TimedWait[],
): Promise<void> {
  const notices = waits.flatMap((wait) => {
    const actor = encounter.roster.find(({ id }) => id === wait.actor_id);
    if (!actor) return [];
    return {
      to: keeperOf(actor),
      kind: wait.interrupts ? ("defense" as const) : ("turn" as const),
      text: `${describeWait(encounter, wait)} in "${encounter.name}".`,
      link: linkTo(encounter),
      quotes: [encounter.written_by],
      replaces: true,
    };
  });
  await notify(context, notices);
}

/** `news` follows the encounter's name, and names nobody. */
export function tellPlayers(
  context: WriteContext,
  encounter: LoadedEncounter,
  news: string,
  actors = actorsWith(encounter, "waiting", "in"),
): Promise<void> {
  return notify(context, {
    to: actors.map(({ owner_id }) => owner_id),
    kind: "encounter",
    text: `"${encounter.name}" ${news}`,
    link: linkTo(encounter),
    quotes: [encounter.written_by],
    replaces: true,
  });
}
