import { resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { compile, type RuleFile, shortHash } from "../../compiler/index.ts";
import { formatDiagnostics, readRuleFolder } from "../../rule-folder.ts";
import type { Db, Row } from "../../store/index.ts";
import type { Checked } from "../../threads/index.ts";
import type { RulesStatus } from "./api.ts";
import { RulesRefused } from "./publish.ts";
import type { Candidate } from "./versions.ts";

type Refusal = Pick<RulesRefused, "state" | "problems">;

type Compiled = Pick<Checked, "ruleSet" | "diagnostics">;

const NOTICES = {
  broken: {
    summary: "The rules folder has problems, so it was not published.",
    way_out: 'Fix the files ("rulewarden check" shows what is left), then restart or publish.',
  },
  refused: {
    summary: "The rules folder would break what is in use, so it was not published.",
    way_out: 'Put back what is in use, with "retired: true" to stop offering it, and restart.',
  },
  diverged: {
    summary: "The live rules were not published from this rules folder, so it was left alone.",
    way_out:
      'Run "rulewarden pull" to write the live rules to the folder, or "rulewarden publish --reason TEXT" to replace them with it.',
  },
};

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
  return lastRead;
}

/** The folder holds this version, so the next edit to it is an edit of these rules. */
export function noteAgreement(tx: Db, folder: string, hash: string): Promise<void> {
  return note(tx, folder, { agreed_hash: hash, refusal: null });
}

export function noteRefusal(tx: Db, folder: string, refusal: Refusal | null): Promise<void> {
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

/** How the folder stood when it was last read, against the rules that are live now. */
export async function folderStatus(db: Db, folder: string, hash: string): Promise<RulesStatus> {
  const record = await folderRecord(db, folder);
  const refusal: Refusal | null = JSON.parse(record?.refusal ?? "null");
  if (!refusal && record?.agreed_hash === hash)
    return { hash, folder, state: "in_step", notice: null };
  const state = refusal?.state ?? "diverged";
  return { hash, folder, state, notice: { ...NOTICES[state], problems: refusal?.problems ?? [] } };
}

/** For the terminal. Null when there is nothing to say. */
export function describeFolder({ hash, notice }: RulesStatus): string | null {
  if (!notice) return null;
  const stays = `Version ${shortHash(hash)} stays live.`;
  return [`${notice.summary} ${stays}`, ...notice.problems, notice.way_out].join("\n");
}
