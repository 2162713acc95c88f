import { existsSync } from "node:fs";
import { compile, convertFiles, type RuleFile } from "../../compiler/index.ts";
import { readRuleFolder, replaceRuleFiles } from "../../rule-folder.ts";
import { conflict, type Runtime } from "../../runtime/index.ts";
import type { Db } from "../../store/index.ts";
import { noteAgreement } from "./folder.ts";
import { filesOf, liveHash } from "./versions.ts";

/** Writes the live rules to the folder. Edits that exist only there are lost only by `force`. */
export async function pullFolder(
  { store }: Runtime,
  folder: string,
  force: boolean,
): Promise<{ hash: string; changed: boolean }> {
  const hash = await liveHash(store.db);
  if (hash === undefined) throw conflict("No rules have been published yet.");
  const present = existsSync(folder) ? await readRuleFolder(folder) : [];
  const presentHash = compile(present).ruleSet?.hash;
  const files = await filesOf(store.db, hash);
  // Rules that today's check refuses have no hash, so they are known by their text.
  const isLive = presentHash === hash || (present.length === files.length && holds(files, present));

  if (!isLive) {
    if (!force && !(await isKept(store.db, present, presentHash))) {
      throw conflict(
        `${folder} holds edits that were never published. Copy them elsewhere, and then pull with --force.`,
      );
    }
    await replaceRuleFiles(folder, present, files);
  }
  await store.write((tx) => noteAgreement(tx, folder, hash));
  return { hash, changed: !isLive };
}

/** Whether the database has this very text, comments included. */
async function isKept(db: Db, files: RuleFile[], hash: string | undefined): Promise<boolean> {
  if (files.length === 0) return true;
  const converted = convertFiles(files);
  let versions = db.selectFrom("rule_contents").select("id");
  // A version of an earlier format is stored under another hash than it has today.
  if (hash !== undefined && converted === files) versions = versions.where("id", "=", hash);
  for (const { id } of await versions.execute()) {
    const stored = await filesOf(db, id);
    if (holds(stored, files) || holds(stored, converted)) return true;
  }
  return false;
}

function holds(stored: RuleFile[], files: readonly RuleFile[]): boolean {
  const texts = new Map(stored.map(({ path, text }) => [path, plain(text)]));
  return files.every(({ path, text }) => texts.get(path) === plain(text));
}

function plain(text: string): string {
  return text.replaceAll("\r", "").trim();
}
