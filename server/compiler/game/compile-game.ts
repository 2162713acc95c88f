import type { Game } from "../../engine/format/game.ts";
import type { Folder } from "../folder.ts";
import { readDeclarations } from "./declarations.ts";
import { readTables } from "./tables.ts";

/** Meaningful only if the folder has no diagnostics afterwards. */
export function compileGame(id: string, folder: Folder): Game {
  const draft = readDeclarations(id, folder);
  readTables(folder, draft);
  return draft.game;
}
