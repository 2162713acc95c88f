// A group is a kind of sheet. Its rules are a game of their own, such as `heists.crew`, with
// the tables, settings and checks of the game that declares it. So whatever works on a character's
// sheet works on a group's.

import type { Game, Group } from "./format/game.ts";
import { GROUP_FILES } from "./format/group.ts";
import type { RuleSet } from "./rules/rule-set.ts";

const known = new WeakMap<Game, Game[]>();

function groupRules(game: Game, id: string, source: Group): Game {
  const files = GROUP_FILES.map((name) => {
    const entries = Object.entries<object>(source[name] ?? {});
    return [name, entries.map(([each, entry]) => ({ id: each, ...entry }))];
  });
  const { tables, settings, checks, rows, time_zone, carry_over } = game;
  const { review, own_characters } = game.trades ?? {};
  return {
    ...Object.fromEntries(files),
    id: `${game.id}.${id}`,
    label: source.label,
    description: source.description,
    time_zone,
    tables,
    settings,
    checks,
    rows,
    carry_over,
    examples: [],
    trades: source.trades && { ...source.trades, review, own_characters },
    schedule: source.schedule,
    group: { id, ...source, game },
  };
}

/** The rules of each kind of group that a game has. */
export function groupsOf(game: Game): Game[] {
  const groups =
    known.get(game) ??
    Object.entries(game.group_sheets ?? {}).map(([id, source]) => groupRules(game, id, source));
  known.set(game, groups);
  return groups;
}

/** The rules of every kind of sheet: each game's characters, and then its groups. */
export function kindsOfSheet({ games }: Pick<RuleSet, "games">): Game[] {
  return games.flatMap((game) => [game, ...groupsOf(game)]);
}

/** The id of the game that a kind of sheet belongs to. */
export function gameIdOf(kindId: string): string {
  return kindId.split(".")[0] ?? kindId;
}

/** A game, or one of its kinds of group. */
export function findGame({ games }: Pick<RuleSet, "games">, id: string): Game | undefined {
  const game = games.find((each) => each.id === id);
  return game ?? games.flatMap(groupsOf).find((each) => each.id === id);
}

/** Its roles that can still be given, from the founder's to a newcomer's. */
export function openRoles({ group }: Game): string[] {
  return Object.entries(group?.roles ?? {}).flatMap(([id, { retired }]) => (retired ? [] : id));
}
