import { expect, test } from "vitest";
import { referenceOf } from "../../../admin/rulebook/reference.ts";
import { searchArticles } from "../../../admin/rulebook/search.ts";
import { readChapters } from "../../../server/engine/book/index.ts";
import { game } from "../../games/devil-hunter/cast.ts";
import { GAMES } from "../../games/play.ts";

const PLATFORM = { roles: [], limits: [] };

test.for(GAMES)(
  "$id: the reference prints no id or formula, but where it is folded away",
  (each) => {
    const texts = referenceOf(each, PLATFORM)
      .flatMap((chapter) => chapter.articles)
      .flatMap(({ intro, headings = [], rows }) => [
        ...intro,
        ...headings,
        ...rows.flatMap(({ cells }) => cells.flat()),
      ])
      .map(({ text }) => text);
    expect(texts.length).toBeGreaterThan(100);
    expect(texts.filter((text) => /[a-z]_[a-z]|undefined|=>|\?\?|[{}]|[a-z]\(/.test(text))).toEqual(
      [],
    );
  },
);

test.for([
  ["sword impact", "tables.weapons", "sword"],
  ["specialist cost", "tables.skill_tiers", "specialist"],
])("a search for %s finds its row", ([search = "", table, row]) => {
  const articles = referenceOf(game, PLATFORM).flatMap((chapter) => chapter.articles);
  const found = searchArticles(articles, search, false).find(({ id }) => id === table);
  expect(found?.rows.map(({ id }) => id)).toEqual([row]);
});

test("a formula reads as a rulebook prints it", () => {
  const parts = readChapters(game).flatMap((chapter) => chapter.parts);
  expect(parts.map((part) => ("markdown" in part ? part.markdown : "")).join("")).toContain(
    "Melee accuracy: 1d10 + TEC + Close Combat + modifiers",
  );
});
