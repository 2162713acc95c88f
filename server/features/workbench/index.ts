import { ERASED, type Feature } from "../../runtime/index.ts";
import { nameKey } from "../../store/index.ts";
import { adoptDefaults, defaultsQuery } from "./defaults/index.ts";
import { draftActions } from "./drafts/actions.ts";
import { draftQueries } from "./drafts/queries.ts";
import { ruleDrafts } from "./drafts/resource.ts";
import { editingActions, editingQueries } from "./editing/index.ts";
import { historyQueries, rollBack } from "./history/index.ts";
import { oddsQuery } from "./odds.ts";
import { simulateQuery } from "./simulate.ts";

export { playable, playUnder, sideOf, type Versions } from "./matchup.ts";
export { makePlan } from "./plan/plan.ts";

export const workbenchFeature = {
  resources: [ruleDrafts],
  actions: [...draftActions, ...editingActions, rollBack, adoptDefaults],
  queries: [
    ...draftQueries,
    ...editingQueries,
    defaultsQuery,
    ...historyQueries,
    oddsQuery,
    simulateQuery,
  ],
  async erase({ tx }, userId) {
    await tx
      .updateTable("rule_drafts")
      .set({ name: ERASED, name_key: nameKey(ERASED) })
      .where("author_id", "=", userId)
      .execute();
  },
} satisfies Feature;

export { listDefaults } from "./defaults/index.ts";
