import type { CharacterRecord } from "../../server/features/characters/api.ts";

export function characterLink({ id }: { id: string }, tab?: string): string {
  return `/characters/${id}/show${tab ? `?tab=${tab}` : ""}`;
}

/** The form of an application, or of a purchase that staff review. */
export function applicationLink(
  { game, id }: CharacterRecord,
  kind: string,
  target: string | null,
): string {
  const query = new URLSearchParams({ game, kind, character_id: id, ...(target && { target }) });
  return `/applications/create?${query}`;
}
