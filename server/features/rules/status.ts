import { shortHash } from "../../compiler/index.ts";
import type { Db } from "../../store/index.ts";
import type { RulesStatus } from "./api.ts";
import { type FolderRefusal, folderRecord } from "./folder.ts";
import { problemsOfVersion } from "./recheck.ts";

const NOTICES = {
  broken: {
    summary: "The rules folder has problems, so it was not published.",
    way_out: 'Fix the files ("npx rulewarden check" shows what is left), then restart or publish.',
  },
  refused: {
    summary: "The rules folder would break what is in use, so it was not published.",
    way_out: 'Put back what is in use, with "retired: true" to stop offering it, and restart.',
  },
  diverged: {
    summary: "The live rules were not published from this rules folder, so it was left alone.",
    way_out:
      'Run "npx rulewarden pull" to write the live rules to the folder, or "npx rulewarden publish --reason TEXT" to replace them with it.',
  },
  outdated: {
    summary:
      "The live rules have problems that an earlier Rulewarden did not find. They work as before, but the next publication must fix these.",
    way_out:
      'Fix them in a draft in the workbench, and publish it. Or run "npx rulewarden pull", fix the files, and run "npx rulewarden publish --reason TEXT".',
  },
};

const OR_PULL = 'Or run "npx rulewarden pull" to write the live rules to the folder.';

/** Every community's first rules come from its folder, so those say nothing. */
async function wasUsed(db: Db, agreed: string | null | undefined): Promise<boolean> {
  const later = db
    .selectFrom("rule_publications")
    .select("id")
    .where("id", ">", (eb) => eb.selectFrom("rule_publications").select(eb.fn.min("id").as("id")))
    .where((eb) =>
      eb("source", "=", "folder").or(eb("hash", "=", agreed ?? "").and("user_id", "is not", null)),
    );
  return (await later.executeTakeFirst()) !== undefined;
}

/** What a keeper must know of the live rules, and of the folder as it was last read. */
export async function rulesStatus(db: Db, folder: string, hash: string): Promise<RulesStatus> {
  const record = await folderRecord(db, folder);
  const refusal: FolderRefusal | null = JSON.parse(record?.refusal ?? "null");
  const isUsed = refusal !== null || (await wasUsed(db, record?.agreed_hash));
  const facts = { hash, folder, folder_in_use: isUsed };
  const inLiveRules = await problemsOfVersion(db, hash);
  if (inLiveRules.length > 0) {
    const problems = [...inLiveRules, ...othersInFolder(refusal, inLiveRules)];
    return { ...facts, state: "outdated", notice: { ...NOTICES.outdated, problems } };
  }

  const isAgreed = record?.agreed_hash === hash;
  if (!refusal && isAgreed) return { ...facts, state: "in_step", notice: null };
  const state = refusal?.state ?? "diverged";
  const notice = { ...NOTICES[state], problems: refusal?.problems ?? [] };
  if (state !== "diverged" && !isAgreed) notice.way_out += ` ${OR_PULL}`;
  return { ...facts, state, notice };
}

/** Why an attempt to fix the live rules in the folder was not published. */
function othersInFolder(refusal: FolderRefusal | null, known: string[]): string[] {
  // The folder's problems start with its path, in the system's own slashes.
  const isKnown = (problem: string): boolean =>
    known.some((each) =>
      problem.endsWith(each.slice(each.lastIndexOf("/", each.indexOf(":")) + 1)),
    );
  const others = refusal?.problems.filter((problem) => !isKnown(problem)) ?? [];
  return refusal && others.length > 0 ? [NOTICES[refusal.state].summary, ...others] : [];
}

/** For the terminal. Null when there is nothing to say. */
export function describeFolder({ hash, notice }: RulesStatus): string | null {
  if (!notice) return null;
  const stays = `Version ${shortHash(hash)} stays live.`;
  return [`${notice.summary} ${stays}`, ...notice.problems, notice.way_out].join("\n");
}
