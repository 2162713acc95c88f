import { queryOptions, useQuery, useSuspenseQuery } from "@tanstack/react-query";
import { useStore } from "react-admin";
import type { Game } from "../../server/engine/format/game.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { RULES_KEY } from "../client/query-client.ts";
import { request } from "../client/request.ts";

const rulesQuery = queryOptions({
  queryKey: [RULES_KEY, "live"],
  queryFn: () => request<RuleSet>("/rules"),
  staleTime: Number.POSITIVE_INFINITY,
});

interface GameChoice {
  /** Absent until the rules have loaded. */
  game: Game | undefined;
  games: Game[];
  choose: (id: string) => void;
}

/** The live rules. The screen waits until they have loaded. */
export function useRules(): RuleSet {
  return useSuspenseQuery(rulesQuery).data;
}

/** The game switcher's state, for parts of the shell that cannot wait for the rules. */
export function useGameChoice(): GameChoice {
  const games = useQuery(rulesQuery).data?.games ?? [];
  const [chosen, choose] = useStore<string>("game");
  return { game: games.find(({ id }) => id === chosen) ?? games[0], games, choose };
}

/** The game with this id, such as a record's, or without one the game chosen in the app bar. */
export function useGame(id?: string): Game {
  const { games } = useRules();
  const chosen = useGameChoice().game;
  const game = id === undefined ? chosen : games.find((candidate) => candidate.id === id);
  if (!game) throw new Error("The live rules do not hold this game.");
  return game;
}
