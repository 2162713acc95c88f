import type { Game } from "../../engine/format/game.ts";
import type { Folder } from "../folder.ts";
import { readDeclarations } from "./declarations.ts";
import { formSizeFault } from "./form-size.ts";
import { findMeaningFaults } from "./meaning.ts";
import { onceForEachName } from "./missing-names.ts";
import { listTables, readRows } from "./tables.ts";

/** Meaningful only if the folder has no diagnostics afterwards. */
export function compileGame(id: string, folder: Folder): Game {
  const draft = readDeclarations(id, folder);
  const tables = listTables(folder, draft);
  const tooLarge = formSizeFault(draft.game);
  if (tooLarge) {
    folder.report(tooLarge);
  } else {
    const faults = [...readRows(folder, draft, tables), ...findMeaningFaults(folder, draft)];
    for (const fault of onceForEachName(folder, draft.game, faults)) folder.report(fault);
  }
  return draft.game;
}
