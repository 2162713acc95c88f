import { useEffect } from "react";
import { gameIdOf } from "../../server/engine/groups.ts";
import { useGameChoice } from "./use-rules.ts";

/** A link may lead into another game than the chosen one. The menu and the lists then follow it. */
export function useFollowGame(id: string | null): void {
  const { choose } = useGameChoice();
  useEffect(() => {
    if (id) choose(gameIdOf(id));
  }, [id, choose]);
}
