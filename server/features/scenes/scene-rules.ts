import type { Game } from "../../engine/index.ts";
import type { RuleSet } from "../../engine/rules/rule-set.ts";
import { invalid } from "../../runtime/index.ts";
import { gameOf } from "../games/index.ts";

export type SceneRules = NonNullable<Game["scenes"]> & { game: Game; currencyLabel: string };

export const NO_LONGER = "This game no longer has weekly scenes.";

export function findSceneRules(rules: RuleSet, gameId: string): SceneRules | undefined {
  const game = rules.games.find(({ id }) => id === gameId);
  if (!game?.scenes) return undefined;
  const { currency } = game.scenes;
  const currencyLabel = game.currencies.find(({ id }) => id === currency)?.label ?? currency;
  return { ...game.scenes, game, currencyLabel };
}

export function requireSceneRules(rules: RuleSet, gameId: string): SceneRules {
  const found = findSceneRules(rules, gameId);
  if (!found) throw invalid({ game: `${gameOf(rules, gameId).label} has no weekly scenes.` });
  return found;
}

export function whyTooFewOwners(
  { min_owners }: SceneRules,
  characters: { owner_id: string }[],
): string | null {
  const owners = new Set(characters.map(({ owner_id }) => owner_id));
  if (owners.size >= min_owners) return null;
  return `A scene needs characters of at least ${min_owners} different players.`;
}
