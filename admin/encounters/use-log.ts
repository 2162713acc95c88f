import { useState } from "react";
import { useDebouncedEvent } from "react-admin";
import type { EncounterLogEntry } from "../../server/features/encounters/api.ts";
import { refetchRecords } from "../client/query-client.ts";
import { get, useEventStream } from "../kit/index.ts";

/** One request writes several entries, which arrive one by one. */
const SETTLE_MS = 60;

export interface LiveLog {
  /** Oldest first. */
  entries: EncounterLogEntry[];
  connection: ReturnType<typeof useEventStream>;
}

/** Follows an encounter's log, and reads the encounter again whenever the log grows. */
export function useLog(encounterId: string): LiveLog {
  const [byId, setById] = useState(new Map<number, EncounterLogEntry>());
  const refresh = useDebouncedEvent(refetchRecords, SETTLE_MS);

  function keep(entries: EncounterLogEntry[]): void {
    setById((known) => new Map([...known, ...entries.map((entry) => [entry.id, entry] as const)]));
  }

  async function rereadStep(step: number): Promise<void> {
    const filter = { encounter_id: encounterId, step };
    keep(await get("/encounter_log", { filter, range: [0, 999] }));
  }

  const connection = useEventStream("/encounters/{id}/stream", encounterId, ({ data }) => {
    const entry: EncounterLogEntry = JSON.parse(data);
    const isStale = ({ step, voided }: EncounterLogEntry): boolean =>
      step === entry.voids_step && !voided;
    if (entry.voids_step !== null && [...byId.values()].some(isStale))
      void rereadStep(entry.voids_step);
    keep([entry]);
    refresh();
  });
  return { entries: [...byId.values()], connection };
}
