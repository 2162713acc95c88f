import { type Feature, recordsOf, type WriteContext } from "../../runtime/index.ts";
import { contains } from "../../store/index.ts";
import type { TextErasure } from "../games/index.ts";
import { inboxSummary, markAllRead, markRead, notices } from "./notices.ts";

export { type NewNotice, notify } from "./notify.ts";

/** A notice to a later owner, or about one, may name the character in a former owner's words. */
async function eraseQuotes(
  { tx }: WriteContext,
  byCharacter: Map<string, TextErasure>,
): Promise<void> {
  for (const { ownerIds, fromWording } of byCharacter.values()) {
    const rows = await tx
      .selectFrom("notices")
      .select(["id", "text"])
      .where((eb) =>
        eb.or(ownerIds.flatMap((id) => [eb("user_id", "=", id), contains("quotes", id)])),
      )
      .execute();
    for (const { id, text: before } of rows) {
      const text = fromWording(before);
      if (text === before) continue;
      await tx.updateTable("notices").set({ text }).where("id", "=", id).execute();
    }
  }
}

export const inboxFeature = {
  resources: [notices],
  actions: [markRead, markAllRead],
  queries: [inboxSummary],
  ownData: async (context) => ({ notices: await recordsOf(notices, context, {}) }),
  characters: { textErased: eraseQuotes },
  // A notice only points at history, so one that holds the user's name or words can go whole.
  async erase({ tx }, userId) {
    await tx
      .deleteFrom("notices")
      .where((eb) => eb.or([eb("user_id", "=", userId), contains("quotes", userId)]))
      .execute();
  },
} satisfies Feature;
