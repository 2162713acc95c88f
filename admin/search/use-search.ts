import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useGame, useRules } from "../kit/index.ts";
import { findRecords } from "./find-records.ts";
import type { FoundGroup } from "./found.ts";

const TYPING_PAUSE_MS = 150;

interface Search {
  /** Those with anything in them. While the next answer is on its way, the last stays. */
  groups: FoundGroup[];
  /** The groups are the answer to this very text. */
  isCurrent: boolean;
  error: Error | null;
}

export function useSearch(text: string): Search {
  const rules = useRules();
  const game = useGame();
  const [asked, setAsked] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setAsked(text), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ["search", asked, game.id],
    async queryFn({ signal }): Promise<FoundGroup[]> {
      if (!asked) return [];
      // The rulebook is large, and must not keep the box from opening.
      const [records, { findRules }] = await Promise.all([
        findRecords(asked, rules, signal),
        import("./find-rules.ts"),
      ]);
      return [...records, findRules(asked, rules, game)].filter(({ found }) => found.length > 0);
    },
    placeholderData: keepPreviousData,
  });
  const isCurrent = asked === text && data !== undefined && !isPlaceholderData;
  return { groups: data ?? [], isCurrent, error };
}
