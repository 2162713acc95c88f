import { ERASED, type Feature } from "../../runtime/index.ts";
import { nameKey } from "../../store/index.ts";
import { draftActions } from "./drafts/actions.ts";
import { draftQueries } from "./drafts/queries.ts";
import { ruleDrafts } from "./drafts/resource.ts";
import { historyQueries, rollBack } from "./history/index.ts";
import { oddsQuery } from "./odds.ts";
import { simulateQuery } from "./simulate.ts";

export { playable, playUnder, sideOf, type Versions } from "./matchup.ts";
export { makePlan } from "./plan/plan.ts";

export const workbenchFeature = {
  resources: [ruleDrafts],
  actions: [...draftActions, rollBack],
  queries: [...draftQueries, ...historyQueries, oddsQuery, simulateQuery],
  async erase({ tx }, userId) {
    await tx
      .updateTable("rule_drafts")
      .set({ name: ERASED, name_key: nameKey(ERASED) })
      .where("author_id", "=", userId)
      .execute();
  },
} satisfies Feature;
