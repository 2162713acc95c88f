import type { Declaration, Game } from "../../engine/index.ts";
import { actsFor, can, mayDealWith, type Viewer } from "../../runtime/index.ts";
import type { CharacterRow } from "./views/characters.ts";

type Owned = Pick<CharacterRow, "owner_id">;

export function plays(viewer: Viewer, { owner_id }: Owned): boolean {
  return actsFor(viewer, owner_id, "spends") && can(viewer, "characters.play");
}

/** Those who run scenes make moves as staff, except for their own characters. */
export function referees(viewer: Viewer, { owner_id }: Owned): boolean {
  return can(viewer, "encounters.manage") && mayDealWith(viewer, owner_id);
}

export function whyEngaged(
  move: Declaration<"moves">,
  { engagement }: Pick<CharacterRow, "engagement">,
): string | null {
  return engagement && !move.in_fight ? `${engagement} "${move.label}" must wait.` : null;
}

export function drawsDice(game: Game, move: Declaration<"moves">): boolean {
  const used = Object.values(move.checks ?? {}).map(({ check }) => check);
  return game.checks.some(({ id, dice }) => used.includes(id) && dice !== undefined);
}
