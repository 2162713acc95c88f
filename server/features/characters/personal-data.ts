import { type Context, type Resource, recordsOf } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import { savedRolls } from "./saved-rolls.ts";
import { characterResource } from "./views/characters.ts";
import { changeResource } from "./views/timeline.ts";

/** A resource's records of the viewer's own characters and groups, as the viewer would read them. */
export async function ownRecords(context: Context, resource: Resource): Promise<unknown[]> {
  const own = { filter: { mine: true } };
  const records: unknown[][] = [];
  for (const character_id of batches(await characterResource.selection.allIds(context, own))) {
    records.push(await recordsOf(resource, context, { character_id }));
  }
  return records.flat();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  return {
    characters: await recordsOf(characterResource, context, { mine: true }),
    saved_rolls: await recordsOf(savedRolls, context, {}),
    character_changes: await ownRecords(context, changeResource),
  };
}
