// Discord is one more client of the console's API: it knows resources and actions by their names.
import {
  type Action,
  type Context,
  type ListQuery,
  ONLOOKER,
  type Resource,
  type Runtime,
} from "../../runtime/index.ts";
import type { CharacterRecord, Roll, SavedRoll } from "../characters/api.ts";
import type { Encounter, EncounterLogEntry } from "../encounters/api.ts";
import type { EventRecord, OutcomeRecord } from "../events/api.ts";
import type { Proposal } from "../proposals/api.ts";
import type { Scene } from "../scenes/api.ts";

interface Records {
  characters: CharacterRecord;
  rolls: Roll;
  saved_rolls: SavedRoll;
  encounters: Encounter;
  encounter_log: EncounterLogEntry;
  events: EventRecord;
  event_outcomes: OutcomeRecord;
  proposals: Proposal;
  scenes: Scene;
}

export type ResourceName = keyof Records;

function resourceNamed({ features }: Runtime, name: string): Resource {
  const resources = features.flatMap((feature) => feature.resources ?? []);
  const found = resources.find((resource) => resource.name === name);
  if (!found) throw new Error(`There is no resource "${name}".`);
  return found;
}

export function actionNamed({ features }: Runtime, resource: string, name: string): Action {
  const actions = features.flatMap((feature) => feature.actions ?? []);
  const found = actions.find((action) => action.resourceName === resource && action.name === name);
  if (!found) throw new Error(`There is no action "${name}" on ${resource}.`);
  return found;
}

/** The same moment, as someone with no clearance sees it. All that goes to a channel is read so. */
export function asOnlooker({ db, rules, now, runtime }: Context): Context {
  return { db, rules, now, runtime, viewer: ONLOOKER };
}

/** The records that match, through the outbound filter. */
export async function read<Name extends ResourceName>(
  context: Context,
  name: Name,
  query: ListQuery,
): Promise<Records[Name][]> {
  const resource = resourceNamed(context.runtime, name);
  const ids = await resource.selection.allIds(context, query);
  const [first, last] = query.range ?? [0, ids.length];
  const rows = await resource.find(context, ids.slice(first, last + 1));
  return rows.map((row) => resource.present(row, context) as Records[Name]);
}
