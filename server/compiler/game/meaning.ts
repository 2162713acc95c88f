import { findRuleProblems, type RuleProblem } from "../../engine/index.ts";
import type { Folder } from "../folder.ts";
import type { Draft } from "./declarations.ts";

/** Formulas name what these files hold, so without one of them every other report is noise. */
const NAMING_FILES = ["tables", "settings", "sheet", "derived", "currencies", "checks"];

/** Formulas, references and cycles, less whatever only follows from a fault in shape. */
export function checkMeaning(folder: Folder, draft: Draft): void {
  if (NAMING_FILES.some((name) => draft.lostFiles.has(name))) return;
  const followsFromLoss = lossDetector(folder, draft);
  for (const problem of findRuleProblems(draft.game)) {
    if (!followsFromLoss(problem)) folder.report(problem);
  }
}

function lossDetector(
  folder: Folder,
  { lostFiles, lostEntries }: Draft,
): (problem: RuleProblem) => boolean {
  const entries = [...lostEntries].map((entry) => entry.split("/"));
  const names = new Set([...lostFiles, ...entries.map(([, id]) => id)]);
  const shortFiles = new Set(entries.map(([file]) => file));
  // The ids of an unreadable table's rows are somewhere among its words.
  const unread = new Set([...lostFiles].flatMap((name) => wordsOf(folder.files.get(name)?.text)));

  return ({ path, message, near = "" }) =>
    unread.has(near) ||
    wordsOf(message).some((word) => names.has(word)) ||
    (path.length === 1 && shortFiles.has(String(path[0])));
}

function wordsOf(text = ""): string[] {
  return text.match(/\w+/g) ?? [];
}
