import type { Game } from "../engine/format/game.ts";
import type { Needs } from "../engine/format/needs.ts";
import { devilHunterNeeds } from "./devil_hunter/needs.ts";

/** By game: what its turn procedure reads from the rules. The compiler imports nothing else here. */
export const PROCEDURE_NEEDS = new Map<string, (game: Game) => Needs>([
  ["devil_hunter", devilHunterNeeds],
]);
