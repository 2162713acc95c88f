import { useMemo } from "react";
import { useCanAccess, useStore } from "react-admin";
import type { Game } from "../../server/engine/index.ts";
import { type RosterColumn, rosterColumns } from "../../server/engine/roster/columns.ts";
import { needs, useSession } from "../kit/index.ts";

export interface ShownColumn extends RosterColumn {
  /** Its name in a sort, in a link and among the hidden columns. */
  source: string;
  /** The viewer sees it on every sheet, and so may filter and sort by it. */
  isOpen: boolean;
}

/** These sorts are the server's own. Brackets tell a field of the same name from them. */
const OWN_SORTS = ["id", "game", "status", "created_at", "owner_name", "mine"];

export function storeKeyOf(game: Game): string {
  return `roster.${game.id}`;
}

export function columnsKeyOf(game: Game): string {
  return `${storeKeyOf(game)}.columns`;
}

/** All that the viewer can see on any sheet, their own included. */
export function useColumns(game: Game): ShownColumn[] {
  const { staffView } = useSession();
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  return useMemo(() => {
    return rosterColumns(game)
      .filter(({ visibility }) => staffView || visibility !== "staff_only")
      .map((column) => ({
        ...column,
        source: OWN_SORTS.includes(column.formula) ? `(${column.formula})` : column.formula,
        isOpen: isStaff === true || column.visibility === "public",
      }));
  }, [game, staffView, isStaff]);
}

function sourcesOf(columns: ShownColumn[]): string[] {
  return [
    "name",
    "owner_name",
    ...columns.map(({ source }) => source).filter((it) => it !== "name"),
    "status",
  ];
}

export function usuallyHidden(columns: ShownColumn[]): string[] {
  const others = columns.filter(({ path, source }) => path[0] !== "balances" && source !== "name");
  return others.map(({ source }) => source);
}

interface Choice {
  /** In their order. */
  shown: string[];
  show(sources: string[]): void;
}

/** The choice of columns, which react-admin keeps as those that are hidden and the places of all. */
export function useColumnChoice(game: Game, columns: ShownColumn[]): Choice {
  const key = columnsKeyOf(game);
  const all = sourcesOf(columns);
  const [hidden = usuallyHidden(columns), setHidden] = useStore<string[]>(key);
  const [ranks = [], setRanks] = useStore<number[]>(`${key}_columnRanks`);
  const ordered = [...ranks.flatMap((index) => all[index] ?? []), ...all.slice(ranks.length)];
  return {
    shown: ordered.filter((source) => !hidden.includes(source)),
    show(sources) {
      const known = [...new Set(["name", ...sources])].filter((source) => all.includes(source));
      const others = all.filter((source) => !known.includes(source));
      setHidden(others);
      setRanks([...known, ...others].map((source) => all.indexOf(source)));
    },
  };
}
