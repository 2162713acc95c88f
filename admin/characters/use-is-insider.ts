import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { useCan, useViewer } from "../kit/index.ts";

/** Whether the viewer sees what is private to a character's owner and staff. */
export function useIsInsider({ owner_id }: CharacterRecord): boolean {
  const can = useCan();
  return useViewer().id === owner_id || can("staff.view");
}
