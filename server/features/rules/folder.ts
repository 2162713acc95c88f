import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compile, type RuleFile } from "../../compiler/index.ts";
import { formatDiagnostics, readRuleFolder } from "../../rule-folder.ts";
import type { Db, Row } from "../../store/index.ts";
import type { Checked } from "../../workers/index.ts";
import { RulesRefused } from "./publish.ts";
import { notePassed } from "./recheck.ts";
import type { Candidate } from "./versions.ts";

/** `diverged`: it was edited, and other rules have been published from somewhere else. */
export interface FolderRefusal {
  state: RulesRefused["state"] | "diverged";
  problems: string[];
}

type Compiled = Pick<Checked, "ruleSet" | "diagnostics">;

/** One start reads the folder several times, and compiling is the slow part. */
let lastRead: Candidate | undefined;

export async function readCandidate(
  folder: string,
  check: (files: RuleFile[]) => Compiled | Promise<Compiled> = compile,
): Promise<Candidate> {
  const files = await readRuleFolder(folder).catch((error: Error) => {
    throw new RulesRefused("broken", [error.message]);
  });
  if (lastRead && isDeepStrictEqual(lastRead.files, files)) return lastRead;
  const { ruleSet, diagnostics } = await check(files);
  if (!ruleSet)
    throw new RulesRefused("broken", formatDiagnostics(folder, diagnostics).split("\n"));
  lastRead = { ruleSet, files };
  notePassed(ruleSet.hash);
  return lastRead;
}

/** The folder holds this version, so the next edit to it is an edit of these rules. */
export function noteAgreement(tx: Db, folder: string, hash: string): Promise<void> {
  return note(tx, folder, { agreed_hash: hash, refusal: null });
}

export function noteRefusal(tx: Db, folder: string, refusal: FolderRefusal | null): Promise<void> {
  const json = refusal && JSON.stringify({ state: refusal.state, problems: refusal.problems });
  return note(tx, folder, { refusal: json });
}

async function note(tx: Db, folder: string, values: Partial<Row<"rule_folders">>): Promise<void> {
  await tx
    .insertInto("rule_folders")
    .values({ id: resolve(folder), ...values })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(values))
    .execute();
}

export function folderRecord(db: Db, folder: string): Promise<Row<"rule_folders"> | undefined> {
  return db
    .selectFrom("rule_folders")
    .selectAll()
    .where("id", "=", resolve(folder))
    .executeTakeFirst();
}
