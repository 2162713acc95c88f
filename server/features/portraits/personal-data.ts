import type { Context, WriteContext } from "../../runtime/index.ts";
import { ownRecords } from "../characters/index.ts";
import type { Portrait } from "./api.ts";
import { PICTURE_TYPE } from "./picture.ts";
import { imageOf, portraits } from "./resource.ts";

/** Those on their sheets, and those that they added to any other. */
export async function erase({ tx }: WriteContext, userId: string): Promise<void> {
  const owned = tx.selectFrom("characters").select("characters.id").where("owner_id", "=", userId);
  const theirs = tx
    .selectFrom("portraits")
    .select("portraits.id")
    .where((eb) => eb("added_by", "=", userId).or("character_id", "in", owned));
  await tx
    .updateTable("characters")
    .set({ portrait_id: null })
    .where("portrait_id", "in", theirs)
    .execute();
  await tx.deleteFrom("portraits").where("id", "in", theirs).execute();
}

export async function ownData(context: Context): Promise<Record<string, unknown>> {
  const withImages = [];
  for (const portrait of (await ownRecords(context, portraits)) as Portrait[]) {
    const image = await imageOf(context, portrait.id, "large");
    withImages.push({ ...portrait, image: `data:${PICTURE_TYPE};base64,${image}` });
  }
  return { portraits: withImages };
}
