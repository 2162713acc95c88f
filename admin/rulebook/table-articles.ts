import { bandText } from "../../server/engine/book/index.ts";
import {
  type Declaration,
  describeValue,
  type Game,
  labelOf,
  type RuleRow,
  type Value,
} from "../../server/engine/index.ts";
import { PERMISSIONS, type Platform } from "../../server/engine/rules/platform.ts";
import { type Article, entryRow, introOf, nameOf, type Passage, passage, row } from "./book.ts";

const EMPTY = "–";

export function tableArticle(game: Game, table: Declaration<"tables">): Article {
  const rows = game.rows[table.id] ?? [];
  const columns = Object.entries(table.columns ?? {});
  const isDescribed = rows.some((each) => each.description);
  const cellsOf = (each: RuleRow): Passage[][] => [
    nameOf(each.label, each),
    ...(table.bands ? [passage(bandText(each), each, "from", "to")] : []),
    ...columns.map(([name, column]) => {
      const value = (each[name] ?? column.default) as Value;
      return passage((value !== false && describeValue(game, column, value)) || EMPTY, each, name);
    }),
    ...(isDescribed ? [introOf(each)] : []),
  ];
  return {
    id: `tables.${table.id}`,
    title: table.label,
    keywords: columns.map(([name]) => labelOf({}, name)),
    intro: [
      ...introOf(table),
      ...columns.flatMap(([name, column]) =>
        passage(
          column.description && `${labelOf(column, name)}: ${column.description}`,
          column,
          "description",
        ),
      ),
    ],
    headings: [
      ...passage("Name"),
      ...passage(table.bands && "From and to"),
      ...columns.flatMap(([name, column]) => nameOf(labelOf(column, name), column)),
      ...passage(isDescribed && "Notes"),
    ],
    rows: rows.map((each) => ({ id: each.id, cells: cellsOf(each) })),
  };
}

export function settingsArticle({ settings }: Game): Article {
  const words = (value: unknown): string =>
    String(value)
      .replace(/^true$/, "Yes")
      .replace(/^false$/, "No");
  return {
    id: "settings",
    title: "Settings",
    intro: [],
    headings: [...passage("Name"), ...passage("Value")],
    rows: settings.map((each) =>
      entryRow(each, passage(words(each.value), each, "value"), introOf(each)),
    ),
  };
}

export function scenesArticles({ scenes, currencies, time_zone = "UTC" }: Game): Article[] {
  if (!scenes) return [];
  const currency = currencies.find(({ id }) => id === scenes.currency)?.label;
  const rows = [
    row("A claim pays", passage(`${scenes.reward} ${currency}`, scenes, "reward", "currency")),
    row(
      "Weekly cap for a character",
      passage(`${scenes.weekly_cap} ${currency}`, scenes, "weekly_cap"),
    ),
    row("A week starts", passage(`Monday at 00:00, ${time_zone}`)),
    row(
      "Different players in a scene",
      passage(`At least ${scenes.min_owners}`, scenes, "min_owners"),
    ),
    row("Summary", passage(`At least ${scenes.min_summary} letters`, scenes, "min_summary")),
    row("Submitted within", passage(`${scenes.within_days} days of play`, scenes, "within_days")),
  ];
  return [{ id: "scenes", title: "Weekly scenes", intro: [], rows }];
}

export function platformArticles({ roles, limits }: Platform): Article[] {
  const granted = roles.map((role) => {
    const text = role.permissions.map((permission) => PERMISSIONS[permission]).join(" · ");
    return row(nameOf(role.label, role), passage(text || "Nothing", role, "permissions"));
  });
  const bounds = limits.map((limit) =>
    row(nameOf(limit.label, limit), passage(String(limit.value ?? "No limit"), limit, "value")),
  );
  return [
    {
      id: "platform.roles",
      title: "Roles",
      intro: passage("Anything that is not listed is denied."),
      rows: granted,
    },
    {
      id: "platform.limits",
      title: "Limits",
      intro: [],
      headings: [...passage("Name"), ...passage("Value")],
      rows: bounds,
    },
  ];
}
