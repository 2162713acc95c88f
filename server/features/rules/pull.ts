import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { compile, type RuleFile } from "../../compiler/index.ts";
import { readRuleFolder, writeFiles } from "../../rule-folder.ts";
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
    await writeFiles(folder, files);
    const dropped = present.filter(
      ({ path }) => /^(platform|games)\//.test(path) && !files.some((file) => file.path === path),
    );
    for (const { path } of dropped) await rm(join(folder, path));
  }
  await store.write((tx) => noteAgreement(tx, folder, hash));
  return { hash, changed: !isLive };
}

/** Whether the database has this very text, comments included. */
async function isKept(db: Db, files: RuleFile[], hash: string | undefined): Promise<boolean> {
  if (files.length === 0) return true;
  let versions = db.selectFrom("rule_contents").select("id");
  if (hash !== undefined) versions = versions.where("id", "=", hash);
  for (const { id } of await versions.execute()) {
    if (holds(await filesOf(db, id), files)) return true;
  }
  return false;
}

function holds(stored: RuleFile[], files: RuleFile[]): boolean {
  const texts = new Map(stored.map(({ path, text }) => [path, plain(text)]));
  return files.every(({ path, text }) => texts.get(path) === plain(text));
}

function plain(text: string): string {
  return text.replaceAll("\r", "").trim();
}
