import type { Game } from "../../engine/index.ts";
import type { Fault, Path } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { listOf, quote, wordsOf } from "../wording.ts";

/** Locating takes time, and a message lists fewer. */
const MOST_USES = 100;

/** Deleting or misspelling one declaration is one mistake, however many places use the name. */
export function onceForEachName(folder: Folder, game: Game, faults: Fault[]): Fault[] {
  const byName = new Map<string, Fault[]>();
  const others: Fault[] = [];
  for (const fault of faults) {
    if (fault.missing === undefined) others.push(fault);
    else if (byName.has(fault.missing)) byName.get(fault.missing)?.push(fault);
    else byName.set(fault.missing, [fault]);
  }
  if (byName.size === 0) return faults;
  const unused = unusedDeclarations(folder, game);
  return [...others, ...[...byName].flatMap(([name, uses]) => merge(folder, name, uses, unused))];
}

function merge(folder: Folder, name: string, uses: Fault[], unused: Map<string, Path>): Fault[] {
  const needed = uses.find((use) => use.needed);
  if (needed) return [needed];
  const [first] = uses;
  const places = [...new Set(uses.slice(0, MOST_USES).map((use) => folder.placeOf(use)))];
  if (!first || places.length === 1) return uses.slice(0, 1);

  const slip = uses.map(({ suggestion = "" }) => unused.get(suggestion)).find(Boolean);
  if (slip) {
    const message = `Nothing uses ${quote(slip.at(-1) ?? "")}, but ${listOf(places, "and")} use ${quote(name)}, which is missing.`;
    return [{ path: slip, atKey: true, message, suggestion: name }];
  }
  // The key that they resemble is in use, so each of these is a slip of its own.
  if (uses.every((use) => use.misspelt && use.suggestion)) return uses;
  const also = `${quote(name)} is also used at ${listOf(places.slice(1), "and")}.`;
  return [{ ...first, message: `${first.message} ${also}` }];
}

/** Where each name is declared that is written nowhere else in the game. */
function unusedDeclarations(folder: Folder, game: Game): Map<string, Path> {
  const counts = new Map<string, number>();
  for (const { text } of folder.files.values()) {
    for (const word of wordsOf(text)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const { settings, sheet, derived, currencies, checks, moves, tables, rows } = game;
  const files = { settings, sheet, derived, currencies, checks, moves, tables, ...rows };
  const entries = Object.entries(files).flatMap(([file, all]) => all.map(({ id }) => [file, id]));
  const columns = tables.flatMap(({ id, columns = {} }) =>
    Object.keys(columns).map((name) => ["tables", id, "columns", name]),
  );
  const declared = [...entries, ...columns].map((path) => [path.at(-1) ?? "", path] as const);
  return new Map(declared.filter(([name]) => counts.get(name) === 1));
}
