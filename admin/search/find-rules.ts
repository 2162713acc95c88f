import { readChapters } from "../../server/engine/book/index.ts";
import { fold } from "../../server/engine/fold.ts";
import type { Game } from "../../server/engine/format/game.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { ruleLink } from "../kit/index.ts";
import { referenceOf } from "../rulebook/reference.ts";
import { holdsAll } from "../rulebook/search.ts";
import { type Found, type FoundGroup, MOST_FOUND } from "./found.ts";

const known = new WeakMap<Game, Found[]>();

/** Each chapter, article and row of a game's rulebook. */
function namesIn(game: Game, { games, platform }: RuleSet): Found[] {
  function named(name: string, within: string, address: string): Found {
    const detail = games.length > 1 ? `${game.label} · ${within}` : within;
    return { name, detail, link: ruleLink(game.id, address) };
  }
  const chapters = readChapters(game).map(({ id, title }) =>
    named(title, "Chapter", `chapters.${id}`),
  );
  const entries = referenceOf(game, platform).flatMap((chapter) =>
    chapter.articles.flatMap(({ id, title, rows }) => [
      named(title, chapter.title, id),
      ...rows.flatMap((row) => {
        const name = row.cells[0]?.[0]?.text;
        return row.id && name ? named(name, title, `${id}.${row.id}`) : [];
      }),
    ]),
  );
  return [...chapters, ...entries];
}

/** Exact names come first, and then the rules of the chosen game. */
export function findRules(text: string, rules: RuleSet, chosen: Game): FoundGroup {
  const games = [chosen, ...rules.games.filter(({ id }) => id !== chosen.id)];
  const matches = games.flatMap((game) => {
    const names = known.get(game) ?? namesIn(game, rules);
    known.set(game, names);
    return names.filter(({ name }) => holdsAll(text, [name]));
  });
  const isExact = ({ name }: Found): number => Number(fold(name) === fold(text));
  matches.sort((one, other) => isExact(other) - isExact(one));
  return { label: "Rules", found: matches.slice(0, MOST_FOUND) };
}
