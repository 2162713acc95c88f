import { type Context, type Resource, recordsOf } from "../../runtime/index.ts";
import { batches } from "../../store/index.ts";
import { characterResource } from "./views/characters.ts";
import { changeResource } from "./views/timeline.ts";

/** A resource's records of the viewer's own characters, as the viewer would read them. */
export async function ownRecords(context: Context, resource: Resource): Promise<unknown[]> {
  const own = { filter: { owner_id: context.viewer.id } };
  const records: unknown[][] = [];
  for (const character_id of batches(await characterResource.selection.allIds(context, own))) {
    records.push(await recordsOf(resource, context, { character_id }));
  }
  return records.flat();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  return {
    characters: await recordsOf(characterResource, context, { owner_id: context.viewer.id }),
    character_changes: await ownRecords(context, changeResource),
  };
}
