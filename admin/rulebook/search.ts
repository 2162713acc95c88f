import type { WrittenChapter } from "../../server/engine/book/index.ts";
import { fold } from "../../server/engine/fold.ts";
import type { Article, Passage } from "./book.ts";

export function holdsAll(search: string, texts: string[]): boolean {
  const text = fold(texts.join(" "));
  return fold(search)
    .split(/\s+/)
    .every((word) => text.includes(word));
}

function textsOf(passages: Passage[]): string[] {
  return passages.map(({ text }) => text);
}

/** The rows that hold every word. What their article says above them counts as their own. */
export function searchArticles(articles: Article[], search: string, houseOnly: boolean): Article[] {
  return articles.flatMap((article) => {
    const { title, intro, headings = [], keywords = [] } = article;
    const above = [title, ...textsOf(headings), ...keywords];
    const isHouse = (passages: Passage[]): boolean =>
      !houseOnly || passages.some(({ mark }) => mark === "house" || mark === "default");
    const rows = article.rows.filter(
      ({ cells }) =>
        isHouse(cells.flat()) && holdsAll(search, [...above, ...textsOf(cells.flat())]),
    );
    if (rows.length > 0) return { ...article, rows };
    const isInIntro = isHouse(intro) && holdsAll(search, [...above, ...textsOf(intro)]);
    return isInIntro ? { ...article, rows: houseOnly ? [] : article.rows } : [];
  });
}

/** Each chapter with only the paragraphs that hold every word. */
export function searchChapters(chapters: WrittenChapter[], search: string): WrittenChapter[] {
  return chapters.flatMap((chapter) => {
    const found = chapter.parts
      .flatMap((part) => ("markdown" in part ? part.markdown.split(/\n\s*\n/) : []))
      .filter(
        (text) => !text.startsWith("#") && holdsAll(search, [text.replace(/\\|\(#.*?\)/g, "")]),
      );
    const isFound = found.length > 0 || holdsAll(search, [chapter.title]);
    return isFound ? { ...chapter, parts: found.map((markdown) => ({ markdown })) } : [];
  });
}
