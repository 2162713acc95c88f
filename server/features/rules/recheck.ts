import { LRUCache } from "lru-cache";
import { convertFiles, formatDiagnostic } from "../../compiler/index.ts";
import type { Db } from "../../store/index.ts";
import { type Checked, checkRules } from "../../workers/index.ts";
import { RulesRefused } from "./publish.ts";
import { type Candidate, filesOf } from "./versions.ts";

/*
 * A stored version is played as it was compiled, whatever `check` has learnt since. So an upgrade
 * stops nothing, but the live version, or one to roll back to, may have problems by today's rules.
 */

const passed = new LRUCache<string, true>({ max: 16 });

/** This process has compiled the version, so there is no need to check it again. */
export function notePassed(hash: string): void {
  passed.set(hash, true);
}

/** What `check` finds in a stored version today. */
export async function problemsOfVersion(db: Db, hash: string): Promise<string[]> {
  if (passed.has(hash)) return [];
  const { ruleSet, diagnostics } = await checkRules(await filesOf(db, hash));
  if (ruleSet) notePassed(hash);
  return diagnostics.map(formatDiagnostic);
}

/** A stored version that is fit to go live again, or a refusal with its problems. */
export async function restorableVersion(
  db: Db,
  hash: string,
): Promise<Candidate & Pick<Checked, "failingExamples">> {
  const files = convertFiles(await filesOf(db, hash));
  const { ruleSet, diagnostics, failingExamples } = await checkRules(files);
  if (ruleSet) return { ruleSet, files, failingExamples };
  const lead =
    "This version cannot go live again: it has problems that an earlier Rulewarden did not find. Compare it with the live version, and make the changes that you want in a draft.";
  throw new RulesRefused("broken", diagnostics.map(formatDiagnostic), lead);
}
