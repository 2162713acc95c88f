import type { WriteContext } from "../../runtime/index.ts";
import { checkRules } from "../../workers/index.ts";
import { noteAgreement, readCandidate } from "./folder.ts";
import { makeLive } from "./publish.ts";
import { type Candidate, filesOf } from "./versions.ts";

export function candidateOfFolder(folder: string): Promise<Candidate> {
  return readCandidate(folder, checkRules);
}

/**
 * Begins the history of the rules anew, in a community that was just emptied of all but its live
 * version. The folder's rules then follow it if they are given, so that step can be rolled back.
 */
export async function restartRules(
  context: WriteContext,
  folder: string,
  fromFolder: Candidate | undefined,
): Promise<void> {
  const { tx, rules } = context;
  const live = { ruleSet: rules, files: await filesOf(tx, rules.hash) };
  await makeLive(context, live, { reason: "Kept from the sample community.", source: "console" });
  if (!fromFolder) return;
  await noteAgreement(tx, folder, fromFolder.ruleSet.hash);
  if (fromFolder.ruleSet.hash === rules.hash) return;
  await makeLive(context, fromFolder, { reason: "Read from the rules folder.", source: "folder" });
}
