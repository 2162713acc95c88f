import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { refetchRecords } from "../client/query-client.ts";
import { useEventStream } from "../kit/index.ts";

/** Follows a character's changes and rolls. */
export function useLiveCharacter({ id, version }: CharacterRecord): void {
  useEventStream("/characters/{id}/stream", id, (message) => {
    if (message.id !== String(version)) void refetchRecords();
  });
}
