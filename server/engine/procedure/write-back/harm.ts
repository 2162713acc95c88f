import { ifKnown } from "../../errors.ts";
import type { Direction } from "../../format/encounter.ts";
import type { Game } from "../../format/game.ts";
import { createEnv } from "../../formula/env.ts";
import { programOf } from "../../program/index.ts";
import { type CharacterState, trackSizes } from "../../sheet/standing.ts";

function startsFull(game: Game, id: string, character: CharacterState): boolean {
  const start = ifKnown(() => programOf(game).sheet.starts.get(id)?.run(createEnv(character)));
  return typeof start === "number" && start >= (trackSizes(game, character)[id] ?? Infinity);
}

/** Which way a field of the sheet changes for the worse, where the rules say. */
export function harmDirection(
  game: Game,
  id: string,
  character: CharacterState,
): Direction | undefined {
  const { harm, bars } = game.encounters ?? {};
  if (harm?.[id]) return harm[id];
  const field = game.sheet.find((each) => each.id === id);
  if (field?.type !== "track" || (bars && !bars[id])) return undefined;
  if (field.marks || bars?.[id] === "harm") return "more";
  // An unlisted track that starts empty could count wounds as well as winnings.
  return bars || startsFull(game, id, character) ? "less" : undefined;
}
