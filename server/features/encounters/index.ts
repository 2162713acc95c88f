import type { Procedure } from "../../engine/encounters/index.ts";
import { defineQuery, type Feature } from "../../runtime/index.ts";
import { draftActions } from "./actions/draft.ts";
import { joiningActions } from "./actions/joining.ts";
import { managingActions } from "./actions/managing.ts";
import { playingActions } from "./actions/playing.ts";
import { characterHooks } from "./character-hooks.ts";
import { erase, ownData } from "./personal-data.ts";
import { diceCheck } from "./verify.ts";
import { encounters } from "./views/encounters.ts";
import { encounterLog, logStream } from "./views/log.ts";
import { waiting } from "./waiting.ts";

export function encountersFeature(procedures: readonly Procedure[]): Feature {
  const games = defineQuery({
    path: "/encounter_games",
    summary: "The ids of the games that have encounters.",
    permission: "signed_in",
    run: ({ rules }) =>
      rules.games.map(({ id }) => id).filter((id) => procedures.some(({ game }) => game === id)),
  });
  return {
    procedures,
    resources: [encounters, encounterLog],
    actions: [...joiningActions, ...playingActions, ...draftActions, ...managingActions],
    queries: [logStream, games],
    verify: [diceCheck],
    characters: characterHooks,
    waiting,
    erase,
    ownData,
  };
}
