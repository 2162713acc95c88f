import { CHAPTER_PATH } from "../../../compiler/layout.ts";

export interface RulePlace {
  /** Empty for the platform. */
  game: string;
  /** The file's key, or `chapters`. */
  name: string;
  chapter?: string | undefined;
}

export function placeOf(path: string): RulePlace {
  const chapter = CHAPTER_PATH.exec(path)?.groups;
  if (chapter) return { game: chapter.game ?? "", name: "chapters", chapter: chapter.id };
  const [, game = "", name = ""] = /^(?:games\/([^/]+)|platform)\/(\w+)/.exec(path) ?? [];
  return { game, name };
}

export function pathOf(game: string, name: string): string {
  return `games/${game}/${name}.yaml`;
}

export function chapterPath(game: string, id: string): string {
  return `games/${game}/chapters/${id}.md`;
}
