import type { Game } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";

export interface TabProps {
  game: Game;
  character: CharacterRecord;
}
