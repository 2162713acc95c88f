import type { GameProcedure } from "../engine/encounters/index.ts";
import { devilHunter } from "./devil_hunter/index.ts";

/** The games that have a turn procedure. Any other game is played from its sheets alone. */
export const procedures: readonly GameProcedure[] = [devilHunter];
