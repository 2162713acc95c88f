import { formatDiagnostic, plainText, type RuleFile } from "../../../compiler/index.ts";
import { checkSizes } from "../../../compiler/layout.ts";
import type { RuleSet } from "../../../engine/rules/rule-set.ts";
import { type Context, invalid, Problem, type WriteContext } from "../../../runtime/index.ts";
import type { Db, Row } from "../../../store/index.ts";
import { type Checked, checkRules } from "../../../workers/index.ts";
import { filesOf } from "../../rules/index.ts";
import type { Texts } from "../history/text-diff.ts";
import { ruleDrafts } from "./resource.ts";

type Draft = Row<"rule_drafts">;

const RULE_PATH = /^(platform|games\/[a-z][a-z0-9_]*)\/(encounters\.)?[a-z][a-z0-9_]*\.yaml$/;
const CHAPTER_PATH = /^games\/[a-z][a-z0-9_]*\/chapters\/[a-z][a-z0-9_]*\.md$/;

export function textsOf(files: readonly RuleFile[]): Map<string, string> {
  return new Map(files.map(({ path, text }) => [path, plainText(text)]));
}

export async function versionTexts(db: Db, hash: string): Promise<Map<string, string>> {
  return textsOf(await filesOf(db, hash));
}

export async function draftTexts(db: Db, draft: Draft): Promise<Map<string, string>> {
  const texts = await versionTexts(db, draft.base_hash);
  const edits = db.selectFrom("rule_draft_files").selectAll().where("draft_id", "=", draft.id);
  for (const { path, text } of await edits.execute()) {
    if (text === null) texts.delete(path);
    else texts.set(path, text);
  }
  return texts;
}

export function asFiles(texts: Texts): RuleFile[] {
  return [...texts]
    .map(([path, text]) => ({ path, text }))
    .sort((one, other) => (one.path < other.path ? -1 : 1));
}

/** Keeps a file's text, or with undefined its deletion, unless that is how it stands in `base`. */
export async function keepEdit(
  tx: Db,
  draft_id: string,
  base: Texts,
  path: string,
  text: string | undefined,
): Promise<void> {
  await tx
    .deleteFrom("rule_draft_files")
    .where("draft_id", "=", draft_id)
    .where("path", "=", path)
    .execute();
  if (text === base.get(path)) return;
  await tx
    .insertInto("rule_draft_files")
    .values({ draft_id, path, text: text ?? null })
    .execute();
}

/** Makes a draft hold these texts, as edits over `base`. */
export async function keepEdits(tx: Db, draftId: string, base: Texts, texts: Texts): Promise<void> {
  await tx.deleteFrom("rule_draft_files").where("draft_id", "=", draftId).execute();
  for (const path of new Set([...base.keys(), ...texts.keys()])) {
    if (base.get(path) !== texts.get(path))
      await keepEdit(tx, draftId, base, path, texts.get(path));
  }
}

export async function touch(
  { tx, viewer, now }: WriteContext,
  id: string,
  values: Partial<Draft> = {},
): Promise<void> {
  await tx
    .updateTable("rule_drafts")
    .set({ ...values, editor_id: viewer.id, updated_at: now })
    .where("id", "=", id)
    .execute();
}

export function refuseBadPath(path: string): void {
  if (RULE_PATH.test(path) || CHAPTER_PATH.test(path)) return;
  throw invalid({
    path: "A rule file is games/GAME/NAME.yaml, games/GAME/chapters/NAME.md or platform/NAME.yaml, in small letters, digits and underscores.",
  });
}

export function refuseTooLarge(texts: Texts): void {
  const [tooLarge] = checkSizes(asFiles(texts));
  if (tooLarge) throw new Problem(413, tooLarge.message);
}

export interface CheckedDraft extends Checked {
  draft: Draft;
  files: RuleFile[];
}

export async function checkDraft(context: Context, id: string): Promise<CheckedDraft> {
  const { draft, files } = await context.runtime.store.snapshot(async (db) => {
    const draft = await ruleDrafts.require({ ...context, db }, id);
    return { draft, files: asFiles(await draftTexts(db, draft)) };
  });
  return { draft, files, ...(await checkRules(files)) };
}

/** A draft that compiles, or a 422 that names its first problem. */
export async function workingDraft(
  context: Context,
  id: string,
): Promise<CheckedDraft & { ruleSet: RuleSet }> {
  const checked = await checkDraft(context, id);
  const { ruleSet, diagnostics } = checked;
  if (ruleSet) return { ...checked, ruleSet };
  const [first] = diagnostics.map(formatDiagnostic);
  throw invalid(`The draft has problems to fix first. ${first}`);
}
