import { DEFINITIONS, type Game, KEYED_FILES, SINGLE_FILES } from "../../engine/format/game.ts";
import type { Folder } from "../folder.ts";
import { canonical, withIds } from "../shape/canonical.ts";
import { isRecord, type Schema } from "../shape/schema.ts";
import { provenanceFaults } from "./provenance.ts";

/** The files whose shape is the same in every game. */
export const DECLARATIONS = { ...SINGLE_FILES, ...KEYED_FILES } as Record<string, Schema>;
export const DECLARATION_DEFS = DEFINITIONS as Record<string, Schema>;
export const REQUIRED_FILES = ["game", "sheet"];

/** The well-shaped part of a game, which later checks can read without tripping. */
export interface Draft {
  game: Game;
  /** Files that are missing or cannot be read. */
  lostFiles: Set<string>;
  /** Entries left out of `game` because they are malformed, as `file/id`. */
  lostEntries: Set<string>;
}

export function readDeclarations(id: string, folder: Folder): Draft {
  const faults = folder.checkAndMend(DECLARATIONS, DECLARATION_DEFS);
  const lostEntries = new Set(faults.map(({ path }) => path.slice(0, 2).join("/")));
  const lostFiles = new Set(
    [...folder.names, ...REQUIRED_FILES].filter((name) => !isRecord(folder.value(name))),
  );

  const parts: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(DECLARATIONS)) {
    for (const fault of provenanceFaults(schema, folder.value(name), [name])) folder.report(fault);
    const value = canonical(schema, folder.value(name));
    if (name in KEYED_FILES) {
      parts[name] = withIds(value).filter((entry) => !lostEntries.has(`${name}/${entry.id}`));
    } else if (!faults.some(({ path }) => path[0] === name)) {
      parts[name] = value;
    }
  }

  const { game: header = { label: id }, ...files } = parts;
  const game = { id, ...Object(header), ...files, rows: {} } as Game;
  return { game, lostFiles, lostEntries };
}
