import { type Game, RuleError } from "../../engine/index.ts";
import { type Path, startsWith } from "../diagnostic.ts";
import { quote } from "../wording.ts";
import type { Mention } from "./mentions.ts";

/** What is renamed. */
export interface RenamedThing {
  /** The ids that stand beside it. */
  siblings: string[];
  /** The mentions to rename first: its declaration, and those whose absence nothing would report. */
  isSurely(mention: Pick<Mention, "path" | "form">): boolean;
}

/** Nothing is stored under these ids, or what is can be carried over. */
const RENAMABLE = [
  "tables",
  "settings",
  "sheet",
  "derived",
  "checks",
  "creation",
  "gates",
  "endings",
  "corrections",
  "examples",
] as const;

/** Encounters find this table and its columns by their ids. */
const RISKS = "risks";

function isAt(path: Path, place: Path): boolean {
  return path.length === place.length && startsWith(path, place);
}

function rowSubject(game: Game, table: string, id: string): RenamedThing {
  const unions = game.tables.filter(({ union }) => union?.includes(table)).map(({ id }) => id);
  const refines = (entries: Record<string, { table?: string }> = {}): boolean =>
    Object.values(entries).some((entry) => [table, ...unions].includes(entry.table ?? ""));
  const { conditions, turns } = game.encounters ?? {};
  const keys = [
    [table, id],
    ...(refines(conditions) ? [["encounters", "conditions", id]] : []),
    ...(refines(turns?.budgets) ? [["encounters", "turns", "budgets", id]] : []),
  ];
  return {
    siblings: (game.rows[table] ?? []).map((row) => row.id),
    isSurely({ path, form }) {
      if (form === "key") return keys.some((key) => isAt(path, key));
      const holdsId = path[0] === "settings" || startsWith(path, ["tables", table, "required"]);
      return form === "quoted" || (form === "whole" && holdsId);
    },
  };
}

function columnSubject(game: Game, table: string, id: string): RenamedThing {
  return {
    siblings: Object.keys(game.tables.find((each) => each.id === table)?.columns ?? {}),
    isSurely({ path, form }) {
      if (path[0] !== table) return isAt(path, ["tables", table, "columns", id]);
      return form === "key" ? path.length === 3 : ["house", "common"].includes(String(path[2]));
    },
  };
}

/** The kinds of group that trade this field with characters, and so must call it the same. */
export function groupsSharing(game: Game, field: string): string[] {
  return Object.entries(game.group_sheets ?? {}).flatMap(([id, { trades }]) =>
    trades?.fields?.[field] && game.trades?.fields?.[field] ? id : [],
  );
}

function entrySubject(game: Game, file: (typeof RENAMABLE)[number], id: string): RenamedThing {
  const groups = file === "sheet" ? groupsSharing(game, id) : [];
  const keys = [
    [file, id],
    ...(file === "tables" ? [[id]] : []),
    ...(file === "sheet" || file === "derived" ? [["monster", id]] : []),
    ...groups.map((group) => ["group_sheets", group, "sheet", id]),
  ];
  return {
    siblings: game[file].map((entry) => entry.id),
    isSurely: ({ path, form }) => form === "key" && keys.some((key) => isAt(path, key)),
  };
}

/** `path` is a file and an id in it, or for a column `tables`, the table, `columns` and its id. */
export function subjectAt(game: Game, path: string[]): RenamedThing {
  const [file = "", id = "", , column] = path;
  if (file === "tables" && id === RISKS) {
    throw new RuleError("Encounters find this by its id, so only its label can change.");
  }
  if (file === "tables" && column !== undefined) return columnSubject(game, id, column);
  if (Object.hasOwn(game.rows, file)) return rowSubject(game, file, id);
  const renamable = RENAMABLE.find((name) => name === file);
  if (renamable) return entrySubject(game, renamable, id);
  throw new RuleError(
    `History is stored under the ids of ${quote(file)}, so they stay. Change the label, or retire this and add another.`,
  );
}
