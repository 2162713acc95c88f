import { labelOf } from "../../server/engine/index.ts";

/** The rules as plain text in tables, so that one search and one component serve all of them. */

export type Mark = "house" | "default" | "common";

export interface Passage {
  text: string;
  mark?: Mark | undefined;
  /** As the rules write it. It is folded away. */
  formula?: string | undefined;
}

export interface BookRow {
  /** The end of its address, if it has one. */
  id?: string;
  /** Each cell is a few lines. The first cell names the row. */
  cells: Passage[][];
}

export interface Article {
  /** Its address, such as `tables.weapons`. */
  id: string;
  title: string;
  intro: Passage[];
  /** Absent where each row is a name and what is said of it. */
  headings?: Passage[];
  rows: BookRow[];
  /** Search finds it by these too. */
  keywords?: string[];
}

export interface Marked {
  house?: string[] | undefined;
  /** Those of `house` that are still Rulewarden's choice. */
  defaults?: string[] | undefined;
  common?: string[] | undefined;
  retired?: boolean | undefined;
}

/** One line, marked if the entry marks any of these fields. None, if there is no text. */
export function passage(
  text: string | false | undefined,
  entry: Marked = {},
  ...fields: string[]
): Passage[] {
  return text ? [{ text, mark: markOf(entry, fields) }] : [];
}

export function markOf(entry: Marked, fields: string[]): Mark | undefined {
  const has = (marked: string[] = []): boolean => fields.some((field) => marked.includes(field));
  if (has(entry.house)) return "house";
  if (has(entry.defaults)) return "default";
  return has(entry.common) ? "common" : undefined;
}

/** A formula, for those who ask. */
export function folded(formula: string, entry: Marked = {}, ...fields: string[]): Passage[] {
  return formula ? [{ text: "", formula, mark: markOf(entry, fields) }] : [];
}

export function nameOf(label: string, entry: Marked): Passage[] {
  return passage(entry.retired ? `${label} (retired)` : label, entry, "label");
}

export function introOf(entry: Marked & { description?: string | undefined }): Passage[] {
  return passage(entry.description, entry, "description");
}

export function row(name: Passage[] | string, ...lines: Passage[][]): BookRow {
  return { cells: [typeof name === "string" ? passage(name) : name, lines.flat()] };
}

/** The row of an entry that has an address of its own. */
export function entryRow(
  entry: Marked & { id: string; label?: string | undefined },
  ...lines: Passage[][]
): BookRow {
  return { id: entry.id, ...row(nameOf(labelOf(entry, entry.id), entry), ...lines) };
}

export function labelIn(entries: { id: string; label?: string }[], id: string): string {
  return labelOf(entries.find((entry) => entry.id === id) ?? {}, id);
}
