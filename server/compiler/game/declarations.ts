import {
  DEFINITIONS,
  EXTRA_FILES,
  type Game,
  KEYED_FILES,
  SINGLE_FILES,
} from "../../engine/format/game.ts";
import type { Path } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { canonical, withIds } from "../shape/canonical.ts";
import { prune } from "../shape/mend.ts";
import { isRecord, type Schema } from "../shape/schema.ts";
import { provenanceFaults } from "./provenance.ts";

/** The files whose shape is the same in every game. */
export const DECLARATIONS = { ...SINGLE_FILES, ...KEYED_FILES } as Record<string, Schema>;

/** Those, and the extra files whose names are not those of the game's own tables. */
export function declarationsFor(tableIds: string[]): Record<string, Schema> {
  const extra = Object.entries(EXTRA_FILES).filter(([name]) => !tableIds.includes(name));
  return { ...DECLARATIONS, ...(Object.fromEntries(extra) as Record<string, Schema>) };
}

export const DECLARATION_DEFS = DEFINITIONS as Record<string, Schema>;
export const REQUIRED_FILES = ["game", "sheet"];

/** The well-shaped part of a game, which later checks can read without tripping. */
export interface Draft {
  game: Game;
  /** Files that are missing or cannot be read. */
  lostFiles: Set<string>;
  /** Entries left out of `game` because they are malformed, as `file/id`. */
  lostEntries: Set<string>;
  /** Rows that have only their id in `game` because they are malformed, as `table/id`. */
  bareRows: Set<string>;
  /** The declarations with those entries too, less their malformed parts, which are the `gaps`. */
  remains?: { declarations: Partial<Game>; gaps: Path[] };
}

export function readDeclarations(id: string, folder: Folder): Draft {
  const schemas = declarationsFor(withIds(folder.value("tables")).map((table) => String(table.id)));
  const names = Object.keys(schemas);
  const { faults, flaws } = folder.inspect(schemas, DECLARATION_DEFS);
  for (const fault of faults) folder.report(fault);
  for (const [name, schema] of Object.entries(schemas)) {
    for (const fault of provenanceFaults(schema, folder.value(name), [name])) folder.report(fault);
  }

  const lostEntries = new Set(flaws.map(entryOf));
  const lostFiles = new Set(
    [...folder.names, ...REQUIRED_FILES].filter((name) => !isRecord(folder.value(name))),
  );
  const { game: header = { label: id }, ...files } = arrange(
    schemas,
    folder.values(names),
    lostEntries,
  );
  const game = { id, ...Object(header), ...files, rows: {} } as Game;
  const draft: Draft = { game, lostFiles, lostEntries, bareRows: new Set() };
  if (flaws.length === 0) return draft;

  const values = structuredClone(folder.values(names));
  const pruned = prune({ properties: schemas, $defs: DECLARATION_DEFS }, values);
  const { game: prunedHeader, ...prunedFiles } = arrange(schemas, values, new Set());
  const declarations = { ...Object(prunedHeader), ...prunedFiles };
  return { ...draft, remains: { declarations, gaps: [...flaws, ...pruned] } };
}

/** The entry that a path is in, as `file/id`. A file that holds one object is one entry. */
export function entryOf(path: Path): string {
  return path.slice(0, String(path[0]) in { ...SINGLE_FILES, ...EXTRA_FILES } ? 1 : 2).join("/");
}

/** The files as a game holds them, without these entries. */
function arrange(
  schemas: Record<string, Schema>,
  values: Record<string, unknown>,
  lost: Set<string>,
): Record<string, unknown> {
  const parts: Record<string, unknown> = {};
  for (const [name, schema] of Object.entries(schemas)) {
    const value = canonical(schema, values[name]);
    if (name in KEYED_FILES) {
      parts[name] = withIds(value).filter((entry) => !lost.has(`${name}/${entry.id}`));
    } else if (!lost.has(name)) {
      parts[name] = value;
    }
  }
  return parts;
}
