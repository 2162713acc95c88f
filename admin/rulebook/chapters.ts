import { type Game, groupsOf, labelOf } from "../../server/engine/index.ts";
import type { Platform } from "../../server/engine/rules/platform.ts";
import { formulaWords, gameNames } from "../../server/engine/words/index.ts";
import { type Article, type BookRow, type Chapter, introOf, nameOf, passage, row } from "./book.ts";
import { encounterArticles } from "./encounter-articles.ts";
import { checkArticle, operationArticle } from "./play-articles.ts";
import { AUDIENCES, constraintLines, fieldLines, figureLines } from "./rule-rows.ts";
import {
  monsterArticles,
  rolesArticles,
  scheduleArticles,
  tradesArticles,
} from "./sharing-articles.ts";
import {
  platformArticles,
  scenesArticles,
  settingsArticle,
  tableArticle,
} from "./table-articles.ts";

const OPERATIONS = {
  purchases: "Purchases",
  applications: "Applications",
  moves: "Moves",
  follow_ups: "After a roll",
  outcomes: "Event outcomes",
  corrections: "Staff corrections",
} as const;

export function chaptersOf(game: Game, platform: Platform): Chapter[] {
  const tables = game.tables
    .filter((table) => !table.union)
    .map((table) => tableArticle(game, table));
  const operations = Object.entries(OPERATIONS).map(([kind, title]) => ({
    title,
    articles: game[kind as keyof typeof OPERATIONS].map((each) => operationArticle(game, each)),
  }));
  const chapters = [
    { title: "Characters", articles: Object.values(characterArticles(game)) },
    { title: "Tables", articles: [...tables, settingsArticle(game)] },
    { title: "Checks", articles: game.checks.map((check) => checkArticle(game, check)) },
    ...operations,
    { title: "Encounters", articles: [...encounterArticles(game), ...monsterArticles(game)] },
    ...groupsOf(game).map((group) => ({ title: group.label, articles: groupArticles(group) })),
    {
      title: "The community",
      articles: [
        ...scenesArticles(game),
        ...tradesArticles(game),
        ...scheduleArticles(game),
        ...platformArticles(platform),
      ],
    },
  ];
  return chapters.map(({ title, articles }) => ({
    title,
    articles: articles.filter(({ rows, intro }) => rows.length + intro.length > 0),
  }));
}

/** Each title names the kind, since a search lists these beside a character's. */
function groupArticles(group: Game): Article[] {
  const operations = Object.keys(OPERATIONS).flatMap(
    (kind) => group[kind as keyof typeof OPERATIONS],
  );
  const articles = [
    ...rolesArticles(group),
    ...Object.values(characterArticles(group)),
    ...operations.map((each) => operationArticle(group, each)),
    ...tradesArticles(group),
    ...scheduleArticles(group),
  ];
  return articles
    .filter(({ rows, intro }) => rows.length + intro.length > 0)
    .map((article) => ({ ...article, title: `${group.label}: ${article.title}` }));
}

/** What the rulebook prints of one YAML file, by its name. A platform file has no game. */
export function articlesOfFile(game: Game | null, platform: Platform, name: string): Article[] {
  if (!game) return platformArticles(platform);
  const table = game.tables.find(({ id }) => id === name);
  if (table) return [tableArticle(game, table)];
  if (name === "settings") return [settingsArticle(game)];
  if (name === "group_sheets") return groupsOf(game).flatMap(groupArticles);
  if (name === "monster") return monsterArticles(game);
  if (name === "trades") return tradesArticles(game);
  if (name === "schedule") return scheduleArticles(game);
  if (name === "scenes") return scenesArticles(game);
  if (name === "encounters") return encounterArticles(game);
  if (name === "checks") return game.checks.map((check) => checkArticle(game, check));
  if (Object.hasOwn(OPERATIONS, name)) {
    return game[name as keyof typeof OPERATIONS].map((each) => operationArticle(game, each));
  }
  return Object.entries(characterArticles(game)).flatMap(([file, article]) =>
    file === name ? [article] : [],
  );
}

/** By the file that each comes from. */
function characterArticles(game: Game): Record<string, Article> {
  const place = { game, names: gameNames(game) };
  const list = <Entry extends { id: string; label?: string; retired?: boolean }>(
    title: string,
    entries: Entry[],
    linesOf: (entry: Entry) => BookRow["cells"][number],
  ): Article => ({
    title,
    intro: [],
    rows: entries.map((entry) => row(nameOf(labelOf(entry, entry.id), entry), linesOf(entry))),
  });
  return {
    sheet: list("The sheet", game.sheet, (field) => fieldLines(field, place)),
    creation: list(game.group ? "At its founding" : "A new character", game.creation, (rule) =>
      constraintLines(rule, place),
    ),
    gates: list("At all times", game.gates, (rule) => constraintLines(rule, place)),
    derived: list("Derived values", game.derived, (figure) => figureLines(figure, place)),
    currencies: list("Currencies", game.currencies, (currency) => [
      ...introOf(currency),
      ...passage(`Starts at ${formulaWords(currency.opening ?? 0, place)}.`, currency, "opening"),
      ...passage(currency.events_only && "Comes only from events.", currency, "events_only"),
      ...passage(currency.visibility && AUDIENCES[currency.visibility], currency, "visibility"),
    ]),
    endings: list("Endings", game.endings, (ending) => [
      ...passage(
        `The character is ${ending.status} if ${formulaWords(ending.when, place)}.`,
        ending,
        "when",
        "status",
      ),
      ...introOf(ending),
    ]),
  };
}
