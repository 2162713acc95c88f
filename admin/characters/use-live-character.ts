import { type CharacterRecord, stampOf } from "../../server/features/characters/api.ts";
import { refetchRecords } from "../client/query-client.ts";
import { useEventStream } from "../kit/index.ts";

/** Follows a character's changes, rolls and portrait. */
export function useLiveCharacter(character: CharacterRecord): void {
  useEventStream("/characters/{id}/stream", character.id, (message) => {
    if (message.id !== stampOf(character)) void refetchRecords();
  });
}
