import type { Game } from "../../server/engine/format/game.ts";

/** Whether one sheet can ask anything of another under these rules. */
export function hasProposals({ trades, group, group_sheets, moves }: Game): boolean {
  return Boolean(trades ?? group ?? group_sheets) || moves.some(({ targets }) => targets);
}
