import type { EventRecord, EventStage, EventStatus } from "../../server/features/events/api.ts";

/** Where it stands in time until it has paid someone, and from then on how far it is paid. */
export function standingOf({ status, stage }: EventRecord): EventStage | EventStatus {
  return status === "draft" && stage !== "unannounced" ? stage : status;
}
