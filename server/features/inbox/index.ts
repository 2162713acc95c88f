import { type Feature, recordsOf } from "../../runtime/index.ts";
import { contains } from "../../store/index.ts";
import { inboxSummary, markAllRead, markRead, notices } from "./notices.ts";

export { type NewNotice, notify } from "./notify.ts";

export const inboxFeature = {
  resources: [notices],
  actions: [markRead, markAllRead],
  queries: [inboxSummary],
  ownData: async (context) => ({ notices: await recordsOf(notices, context, {}) }),
  // A notice only points at history, so one that holds the user's name or words can go whole.
  async erase({ tx }, userId) {
    await tx
      .deleteFrom("notices")
      .where((eb) => eb.or([eb("user_id", "=", userId), contains("quotes", userId)]))
      .execute();
  },
} satisfies Feature;
