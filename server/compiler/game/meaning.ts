import { findRuleProblems } from "../../engine/procedure/compile/rules.ts";
import { type Fault, startsWith } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { findTrialFaults } from "../trials/faults.ts";
import { findMonsterFaults } from "../trials/monsters.ts";
import { wordsOf } from "../wording.ts";
import { type Draft, entryOf } from "./declarations.ts";
import { blameSettings } from "./settings.ts";

/** Formulas name what these files hold, so without one of them every other report is noise. */
const NAMING_FILES = ["tables", "settings", "sheet", "derived", "currencies", "checks"];

/** What is wrong with formulas, references and amounts, less what only follows from a fault in shape. */
export function findMeaningFaults(folder: Folder, draft: Draft): Fault[] {
  if (NAMING_FILES.some((name) => draft.lostFiles.has(name))) return [];
  const followsFromLoss = lossDetector(folder, draft);
  const { game, faults } = blameSettings(folder, draft.game, (each) =>
    findRuleProblems(each).filter((fault) => !followsFromLoss(fault)),
  );
  const inRemains = faultsInRemains(folder, draft).filter((fault) => !followsFromLoss(fault));
  const ofMonsters =
    faults.length === 0 && draft.lostEntries.size === 0 ? findMonsterFaults(game) : [];
  return [...faults, ...inRemains, ...ofMonsters, ...findTrialFaults(folder, game)];
}

/** What else is wrong in the entries that were left out for a fault in their shape. */
function faultsInRemains(folder: Folder, { game, remains, lostEntries }: Draft): Fault[] {
  if (!remains) return [];
  const { declarations, gaps } = remains;
  // A name that was declared in a gap is written as a key somewhere in the file.
  const isKeyInFile = ({ path, missing }: Fault): boolean =>
    missing !== undefined && keysOf(String(path[0])).has(missing);
  const keys = new Map<string, Set<string>>();
  function keysOf(file: string): Set<string> {
    const found = keys.get(file) ?? new Set(folder.textOf(file).match(/\b\w+(?=:)/g));
    keys.set(file, found);
    return found;
  }

  const touchesGap = ({ path }: Fault): boolean => gaps.some((gap) => startsWith(gap, path));
  const { faults } = blameSettings(folder, { ...game, ...declarations }, (each) =>
    findRuleProblems(each)
      .filter((fault) => lostEntries.has(entryOf(fault.path)))
      .filter((fault) => !touchesGap(fault) && !isKeyInFile(fault)),
  );
  return faults;
}

function lossDetector(folder: Folder, draft: Draft): (fault: Fault) => boolean {
  const { lostFiles, lostEntries, bareRows } = draft;
  const entries = [...lostEntries].map((entry) => entry.split("/"));
  const names = new Set([...lostFiles, ...entries.map(([, id]) => id)]);
  const shortFiles = new Set(entries.map(([file]) => file));
  // The ids of an unreadable table's rows are somewhere among its words.
  const unread = new Set([...lostFiles].flatMap((name) => wordsOf(folder.textOf(name))));

  return ({ path, message, near = "" }) =>
    unread.has(near) ||
    wordsOf(message).some((word) => names.has(word)) ||
    lostFiles.has(String(path[0])) ||
    bareRows.has(entryOf(path)) ||
    (path.length === 1 && shortFiles.has(String(path[0])));
}
