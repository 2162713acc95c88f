// The chapters that every game has, made from its labels, descriptions, terms and messages.

import { fixedText } from "../../server/engine/book/index.ts";
import { type Game, groupsOf } from "../../server/engine/index.ts";
import type { Platform } from "../../server/engine/rules/platform.ts";
import { type Article, type BookRow, entryRow, folded, introOf, passage } from "./book.ts";
import { encounterArticles } from "./encounter-articles.ts";
import { checkArticle, operationArticle } from "./play-articles.ts";
import { AUDIENCES, constraintLines, fieldLines, figureLines, written } from "./rule-rows.ts";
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

export interface ReferenceChapter {
  /** It has a hyphen, which the id of a written chapter cannot. */
  id: string;
  title: string;
  articles: Article[];
}

const OPERATIONS = [
  ["purchases", "Purchases"],
  ["applications", "Applications"],
  ["moves", "Moves"],
  ["follow_ups", "After a roll"],
  ["outcomes", "Event outcomes"],
  ["corrections", "Staff corrections"],
] as const;

function operationArticles(game: Game, kind: (typeof OPERATIONS)[number][0]): Article[] {
  return game[kind].map((operation) => operationArticle(game, kind, operation));
}

function sheetArticles(game: Game): Article[] {
  const list = (id: string, title: string, rows: BookRow[]): Article => ({
    id,
    title,
    intro: [],
    rows,
  });
  const rules = (entries: Game["gates"]): BookRow[] =>
    entries.map((rule) => entryRow(rule, constraintLines(game, rule)));
  const currencies = game.currencies.map((currency) => {
    const { opening = 0, events_only, visibility } = currency;
    const start = fixedText(game, opening);
    return entryRow(
      currency,
      introOf(currency),
      passage(start && `Starts at ${start}.`, currency, "opening"),
      passage(events_only && "Comes only from events.", currency, "events_only"),
      passage(visibility && AUDIENCES[visibility], currency, "visibility"),
      folded(start ? "" : written("Starts at", opening), currency, "opening"),
    );
  });
  const endings = game.endings.map((ending) =>
    entryRow(
      ending,
      introOf(ending),
      passage(`The character is then ${ending.status}.`, ending, "status"),
      folded(String(ending.when), ending, "when"),
    ),
  );
  return [
    list("creation", game.group ? "At its founding" : "A new character", rules(game.creation)),
    list("gates", "At all times", rules(game.gates)),
    list(
      "derived",
      "Worked out from the sheet",
      game.derived.map((it) => entryRow(it, figureLines(game, it))),
    ),
    list("currencies", "Currencies", currencies),
    list("endings", "Endings", endings),
    list(
      "sheet",
      "The sheet",
      game.sheet.map((field) => entryRow(field, fieldLines(game, field))),
    ),
  ];
}

/** Each title names the kind, since a search lists these beside a character's. */
function groupArticles(group: Game): Article[] {
  const articles = [
    ...rolesArticles(group),
    ...sheetArticles(group),
    ...OPERATIONS.flatMap(([kind]) => operationArticles(group, kind)),
    ...tradesArticles(group),
    ...scheduleArticles(group),
  ];
  return articles.map((article) => ({
    ...article,
    id: `group_sheets.${group.group?.id}.${article.id}`,
    title: `${group.label}: ${article.title}`,
  }));
}

export function referenceOf(game: Game, platform: Platform): ReferenceChapter[] {
  const tables = game.tables.filter(({ union }) => !union).map((it) => tableArticle(game, it));
  const community = [scenesArticles, tradesArticles, scheduleArticles].flatMap((of) => of(game));
  const chapters: [id: string, title: string, articles: Article[]][] = [
    ["characters", "Characters", sheetArticles(game)],
    ["tables", "Tables", [...tables, settingsArticle(game)]],
    ["checks", "Checks", game.checks.map((check) => checkArticle(game, check))],
    ...OPERATIONS.map(([kind, title]): [string, string, Article[]] => [
      kind,
      title,
      operationArticles(game, kind),
    ]),
    ["encounters", "Encounters", [...encounterArticles(game), ...monsterArticles(game)]],
    ...groupsOf(game).map((group): [string, string, Article[]] => [
      `of-${group.group?.id}`,
      group.label,
      groupArticles(group),
    ]),
    ["community", "The community", [...community, ...platformArticles(platform)]],
  ];
  const isTelling = ({ rows, intro, id }: Article): boolean =>
    rows.length + intro.length > 0 || /^(?!group_sheets)\w+\./.test(id) || id === "encounters";
  return chapters
    .map(([id, title, articles]) => ({
      id: `all-${id}`,
      title,
      articles: articles.filter(isTelling),
    }))
    .filter(({ articles }) => articles.length > 0);
}

/** What stands at an address: whole articles, or one row of one. */
export function articlesAt(reference: ReferenceChapter[], address: string): Article[] {
  return reference
    .flatMap((chapter) => chapter.articles)
    .flatMap((article) => {
      if (`${article.id}.`.startsWith(`${address}.`)) return article;
      const rows = article.rows.filter(({ id }) => `${article.id}.${id}` === address);
      return rows.length > 0 ? { ...article, intro: [], rows } : [];
    });
}
