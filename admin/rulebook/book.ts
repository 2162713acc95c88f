import { fold } from "../../server/engine/fold.ts";
/** The rulebook as plain text in tables, so that one search and one component serve all of it. */

export type Mark = "house" | "common";

export interface Passage {
  text: string;
  mark?: Mark | undefined;
}

export interface BookRow {
  /** Each cell is a few lines. The first cell names the row. */
  cells: Passage[][];
}

export interface Article {
  title: string;
  intro: Passage[];
  /** Absent where each row is a name and what is said of it. */
  headings?: Passage[];
  rows: BookRow[];
}

export interface Chapter {
  title: string;
  articles: Article[];
}

export interface Marked {
  house?: string[] | undefined;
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
  return (["house", "common"] as const).find((kind) =>
    fields.some((field) => entry[kind]?.includes(field)),
  );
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

/** The rows that hold every word, counting their article's title and headings as their own. */
export function searchBook(chapters: Chapter[], search: string, houseOnly: boolean): Chapter[] {
  const words = fold(search).split(/\s+/);
  const fits = (around: string, passages: Passage[]): boolean => {
    const text = fold([around, ...passages.map((each) => each.text)].join(" "));
    const isMarked = passages.some((each) => each.mark === "house");
    return words.every((word) => text.includes(word)) && (isMarked || !houseOnly);
  };
  const narrow = (article: Article): Article[] => {
    const top = [...article.intro, ...(article.headings ?? [])];
    if (!houseOnly && fits(article.title, top)) return [article];
    const rows = article.rows.filter(({ cells }) => fits(article.title, cells.flat()));
    return rows.length > 0 || fits(article.title, top) ? [{ ...article, rows }] : [];
  };
  return chapters
    .map((chapter) => ({ ...chapter, articles: chapter.articles.flatMap(narrow) }))
    .filter((chapter) => chapter.articles.length > 0);
}
