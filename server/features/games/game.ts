import { DateTime } from "luxon";
import { findGame, type Game, kindsOfSheet, nearest } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { invalid } from "../../runtime/index.ts";

const DAY_MS = 86_400_000;

/** The game or the kind of group with this id, or a 422 on the field `game`. */
export function gameOf(rules: RuleSet, id: string): Game {
  const game = findGame(rules, id);
  if (game) return game;
  const ids = (id.includes(".") ? kindsOfSheet(rules) : rules.games).map(
    (candidate) => candidate.id,
  );
  const suggestion = nearest(id, ids);
  const hint = suggestion ? `Did you mean "${suggestion}"?` : `The games are: ${ids.join(", ")}.`;
  throw invalid({ game: `There is no game "${id}". ${hint}` });
}

/** As `gameOf`, for what only characters do. */
export function characterGameOf(rules: RuleSet, id: string): Game {
  const game = gameOf(rules, id);
  if (game.group)
    throw invalid({
      game: `${game.label} is a kind of group, and this is for a game's characters.`,
    });
  return game;
}

/** Days since 1970 in the game's time zone: the `today` of formulas. */
export function todayIn(game: Game, now: string): number {
  const local = DateTime.fromISO(now, { zone: game.time_zone ?? "UTC" });
  return Date.UTC(local.year, local.month - 1, local.day) / DAY_MS;
}

const schemas = new WeakMap<Game, Map<string, object>>();

/** A schema is compiled once for each object, so each is kept for as long as its game. */
export function keptSchema(game: Game, key: string, build: () => object): object {
  const kept = schemas.get(game) ?? new Map<string, object>();
  const schema = kept.get(key) ?? build();
  schemas.set(game, kept.set(key, schema));
  return schema;
}
