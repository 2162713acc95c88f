import { useMemo } from "react";
import { readChapters, rulingsOf, type WrittenChapter } from "../../server/engine/book/index.ts";
import type { Game } from "../../server/engine/index.ts";
import type { Platform } from "../../server/engine/rules/platform.ts";
import { useApi, useRules } from "../kit/index.ts";
import { type ReferenceChapter, referenceOf } from "./reference.ts";

export interface Book {
  game: Game;
  chapters: WrittenChapter[];
  reference: ReferenceChapter[];
}

/** A copy in which these rulings are marked as defaults, and no longer as the community's. */
function withDefaults<Rules extends Game | Platform>(rules: Rules, ids: Set<string>): Rules {
  const copy = structuredClone(rules);
  for (const { id, entry, field } of rulingsOf(copy)) {
    if (!ids.has(id)) continue;
    entry.house = entry.house?.filter((name) => name !== field);
    entry.defaults = [entry.defaults ?? [], field].flat();
  }
  return copy;
}

/** The book of the live game, or of a draft's. */
export function useBook(game: Game, platform?: Platform): Book {
  const live = useRules();
  const defaults = useApi("/rules/defaults").data;
  const shared = platform ?? live.platform;
  return useMemo(() => {
    const ids = new Set(defaults?.flatMap(({ id, adopted }) => (adopted ? [] : id)));
    const marked = withDefaults(game, ids);
    const reference = referenceOf(marked, withDefaults(shared, ids));
    return { game: marked, chapters: readChapters(marked), reference };
  }, [game, shared, defaults]);
}

/** The chapter to which a link to this address leads: the first that shows it. */
export function chapterOf({ chapters, reference }: Book, address: string): string | undefined {
  const holds = (shown: string): boolean => `${address}.`.startsWith(`${shown}.`);
  const written = chapters.find(
    ({ id, parts }) =>
      address === `chapters.${id}` || parts.some((part) => "show" in part && holds(part.show)),
  );
  const listed = reference.find(({ articles }) =>
    articles.some(({ id }) => holds(id) || id.startsWith(`${address}.`)),
  );
  return (written ?? listed)?.id;
}
