import { findGame, gameIdOf } from "../../server/engine/groups.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";

/** The games of these games or kinds of group. A community with one game is never told which. */
export function gameNames(rules: RuleSet, ids: string[] = []): string {
  if (rules.games.length < 2) return "";
  const games = [...new Set(ids.map(gameIdOf))];
  return games.flatMap((id) => findGame(rules, id)?.label ?? []).join(", ");
}
