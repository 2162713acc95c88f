import {
  queryOptions,
  type UseSuspenseQueryOptions,
  useQuery,
  useSuspenseQuery,
} from "@tanstack/react-query";
import { useStore } from "react-admin";
import type { Game } from "../../server/engine/format/game.ts";
import { findGame } from "../../server/engine/groups.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { get } from "../client/calls.ts";
import { RULES_KEY } from "../client/query-client.ts";
import { useSession } from "../client/session.ts";

const rulesQuery = queryOptions({
  queryKey: [RULES_KEY, "live"],
  queryFn: () => get("/rules"),
  staleTime: Number.POSITIVE_INFINITY,
});

/** The games of the viewer's active characters. Until they choose, the console starts in the first. */
function usePlayedGamesQuery(): UseSuspenseQueryOptions<string[]> {
  const owner_id = useSession().viewer?.id;
  const query = { filter: { owner_id, status: "active" } };
  return {
    queryKey: [RULES_KEY, "played", owner_id],
    async queryFn(): Promise<string[]> {
      const own = owner_id ? await get("/characters", query) : [];
      return own.map(({ game }) => game);
    },
    staleTime: Number.POSITIVE_INFINITY,
  };
}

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
  const played = useQuery(usePlayedGamesQuery());
  const firstPlayed = games.find(({ id }) => played.data?.includes(id));
  const start = played.isPending ? undefined : (firstPlayed ?? games[0]);
  return { game: games.find(({ id }) => id === chosen) ?? start, games, choose };
}

/** The game or kind of group with this id, such as a record's, or without one the game chosen in the app bar. */
export function useGame(id?: string): Game {
  const { games } = useRules();
  useSuspenseQuery(usePlayedGamesQuery());
  const chosen = useGameChoice().game;
  const game = id === undefined ? chosen : findGame({ games }, id);
  if (!game) throw new Error("The live rules do not hold this game.");
  return game;
}
