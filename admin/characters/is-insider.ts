import type { CharacterRecord } from "../../server/features/characters/api.ts";

/** Whether the viewer sees what is private to a sheet's owner or members, and staff. */
export function isInsider({ flagged }: CharacterRecord): boolean {
  return flagged !== undefined;
}
