import { useEffect } from "react";
import { useGameChoice } from "./use-rules.ts";

/** A link may lead into another game than the chosen one. The menu and the lists then follow it. */
export function useFollowGame(id: string | null): void {
  const { choose } = useGameChoice();
  useEffect(() => {
    if (id) choose(id);
  }, [id, choose]);
}
