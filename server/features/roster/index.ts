import { pick } from "es-toolkit";
import Type from "typebox";
import { canSee, defineQuery, type Feature, MAX_PAGE, recordsOf } from "../../runtime/index.ts";
import { characterResource, sightOf, visibleBalances } from "../characters/index.ts";
import { readActivity } from "./activity.ts";
import type { Activities } from "./api.ts";
import { byFormulas } from "./refinement.ts";
import { rosterViews, viewActions } from "./views.ts";

export { type LastPlayed, lastPlayed } from "./last-played.ts";
export { earns, tallyFor } from "./tally.ts";

const activity = defineQuery({
  path: "/roster/activity",
  summary: "When these sheets last played and were last seen, and all that they earned and spent",
  permission: "signed_in",
  input: Type.Object({ ids: Type.Array(Type.String(), { title: "Sheets", maxItems: MAX_PAGE }) }),
  async run(context): Promise<Activities> {
    const sheets = await characterResource.find(context, context.input.ids);
    const open = sheets.filter(({ owner_id }) =>
      canSee(context.viewer, "owner_and_staff", owner_id),
    );
    const activityOf = await readActivity(context, open);
    return Object.fromEntries(
      open.map((sheet) => {
        const sight = sightOf(sheet, context);
        const { earned, spent, ...days } = activityOf(sight.game, sheet);
        const shown = Object.keys(visibleBalances(sheet, sight));
        return [sheet.id, { ...days, earned: pick(earned, shown), spent: pick(spent, shown) }];
      }),
    );
  },
});

export const rosterFeature = {
  resources: [rosterViews],
  actions: viewActions,
  queries: [activity],
  refinement: byFormulas,
  ownData: async (context) => ({ roster_views: await recordsOf(rosterViews, context, {}) }),
  async erase({ tx }, userId) {
    await tx.deleteFrom("roster_views").where("user_id", "=", userId).execute();
  },
} satisfies Feature;
