import type { Game } from "../format/game.ts";
import type { Platform } from "./platform.ts";

/** Plain, deeply frozen data: it is what the console is sent, too. */
export interface RuleSet {
  hash: string;
  platform: Platform;
  games: Game[];
}
