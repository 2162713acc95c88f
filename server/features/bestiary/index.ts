import type { Feature } from "../../runtime/index.ts";
import { bestiaryActions } from "./actions.ts";
import { carryOver } from "./carry-over.ts";
import { bestiary } from "./resource.ts";
import { reviewRules } from "./review-rules.ts";

export { bestiary };

export const bestiaryFeature = {
  resources: [bestiary],
  actions: bestiaryActions,
  reviewRules,
  carryOver,
  async erase({ tx }, userId) {
    await tx.updateTable("stat_blocks").set({ notes: "" }).where("notes_by", "=", userId).execute();
  },
} satisfies Feature;
