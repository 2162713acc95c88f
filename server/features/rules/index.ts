import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { ERASED, type Feature, type RulesSource } from "../../runtime/index.ts";
import { publish, publishFolderAction } from "./actions.ts";
import { convertLiveRules } from "./convert.ts";
import { readCandidate } from "./folder.ts";
import { filesQuery, ruleSetQuery, statusQuery } from "./queries.ts";
import { ruleVersions } from "./resource.ts";
import { storedRules } from "./versions.ts";

export { publishRules } from "./publish.ts";
export { pullFolder } from "./pull.ts";
export { restorableVersion } from "./recheck.ts";
export { candidateOfFolder, restartRules } from "./restart.ts";
export { describeFolder } from "./status.ts";
export { publishFolder, syncFolder } from "./sync.ts";
export { filesOf } from "./versions.ts";
export { ruleVersions };

/** The published rules. Until there are any, the folder stands in for them. */
export function rulesSource(folder: string): RulesSource {
  let unpublished: RuleSet | undefined;
  return storedRules(async () => {
    unpublished ??= (await readCandidate(folder)).ruleSet;
    return unpublished;
  });
}

export function rulesFeature(folder: string) {
  return {
    resources: [ruleVersions],
    actions: [publish, publishFolderAction(folder)],
    queries: [ruleSetQuery, statusQuery(folder), filesQuery],
    open: convertLiveRules,
    async erase({ tx }, userId): Promise<void> {
      await tx
        .updateTable("rule_publications")
        .set({ reason: ERASED })
        .where("user_id", "=", userId)
        .execute();
    },
  } satisfies Feature;
}
