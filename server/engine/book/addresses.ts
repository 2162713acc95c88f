// Each rule has an address, such as `tables.weapons.sword`, by which chapters show it and links find it.

import type { Game } from "../format/game.ts";

const LISTS = [
  "sheet",
  "derived",
  "settings",
  "currencies",
  "creation",
  "gates",
  "endings",
  "purchases",
  "applications",
  "moves",
  "follow_ups",
  "outcomes",
  "corrections",
] as const;
const SINGLES = ["scenes", "trades", "schedule", "monster", "encounters"] as const;

function under(parent: string, ids: string[]): string[] {
  return ids.length > 0 ? [parent, ...ids.map((id) => `${parent}.${id}`)] : [];
}

function idsOf(entries: { id: string }[] = []): string[] {
  return entries.map(({ id }) => id);
}

export function ruleAddresses(game: Game): string[] {
  const actions = Object.entries(game.encounters?.actions ?? {});
  const actionsBy = (isStaff: boolean): string[] =>
    actions.flatMap(([id, { by }]) => ((by === "staff") === isStaff ? id : []));
  return [
    ...LISTS.flatMap((name) => under(name, idsOf(game[name]))),
    ...SINGLES.filter((name) => game[name]),
    ...Object.entries(game.rows).flatMap(([id, rows]) => [
      `tables.${id}`,
      ...idsOf(rows).map((row) => `tables.${id}.${row}`),
    ]),
    ...game.checks.flatMap(({ id, values = {} }) => [
      `checks.${id}`,
      ...Object.keys(values).flatMap((name) =>
        typeof values[name] === "object" ? `checks.${id}.${name}` : [],
      ),
    ]),
    ...under("actions", actionsBy(false)),
    ...under("tools", actionsBy(true)),
    ...under("group_sheets", Object.keys(game.group_sheets ?? {})),
    ...under("platform", ["roles", "limits"]),
  ];
}
