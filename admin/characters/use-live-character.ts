import { focusManager } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { refetchRecords } from "../client/query-client.ts";
import { useEventStream } from "../kit/index.ts";

/** Follows a character's changes and rolls. Hidden tabs let go, as a browser has few connections. */
export function useLiveCharacter({ id, version }: CharacterRecord): void {
  const isVisible = useSyncExternalStore(focusManager.subscribe, () => focusManager.isFocused());
  useEventStream(isVisible ? `/characters/${id}/stream` : null, (message) => {
    if (message.id !== String(version)) void refetchRecords();
  });
}
