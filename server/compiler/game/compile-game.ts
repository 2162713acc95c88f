import type { Game } from "../../engine/format/game.ts";
import type { Folder } from "../folder.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import type { RuleFile } from "../yaml/source.ts";
import { addChapters, chapterFaults, locateInChapter } from "./chapters.ts";
import { readDeclarations } from "./declarations.ts";
import { formSizeFault } from "./form-size.ts";
import { findMeaningFaults } from "./meaning.ts";
import { onceForEachName } from "./missing-names.ts";
import { listTables, readRows } from "./tables.ts";

/** Meaningful only if the folder has no diagnostics afterwards. */
export function compileGame(
  id: string,
  folder: Folder,
  chapters = new Map<string, RuleFile>(),
): Game {
  const draft = readDeclarations(id, folder);
  addChapters(draft.game, folder, chapters);
  const tables = listTables(folder, draft);
  const tooLarge = formSizeFault(draft.game);
  if (tooLarge) {
    folder.report(tooLarge);
  } else {
    const faults = [...readRows(folder, draft, tables), ...findMeaningFaults(folder, draft)];
    for (const fault of onceForEachName(folder, draft.game, faults)) folder.report(fault);
  }
  // While the rules have problems, their chapters would only seem to have some.
  if (folder.diagnostics.length === 0) {
    const faults = chapterFaults(draft.game).slice(0, SOURCE_LIMITS.diagnostics + 1);
    folder.diagnostics.push(...faults.map((fault) => locateInChapter(draft.game, fault)));
  }
  return draft.game;
}
