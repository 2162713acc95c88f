import type { Visibility } from "../rules/platform.ts";

/** Something about one actor that not everyone may know. An NPC's "owner" is the staff. */
export interface Secret {
  actor_id: string;
  visibility: Visibility;
}

/** Whether one viewer may know a secret. */
export type SeesSecret = (secret: Secret) => boolean;

export const SEES_ALL: SeesSecret = () => true;

/** Text that a user wrote. A state or log holds it only in this shape, so that it can be erased. */
export interface Words {
  text: string;
  /** A user's id, or null for text that is the community's, such as an NPC's. */
  author: string | null;
}
