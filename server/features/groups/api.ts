// The routes are listed in docs/api.md.
import type { ApiRecord } from "../../runtime/api.ts";
import type { CharacterStatus } from "../characters/api.ts";

/** One spell of a character in a group. */
export interface Membership extends ApiRecord {
  /** The group's kind, such as `heists.crew`. */
  game: string;
  group_id: string;
  group_name: string;
  character_id: string;
  character_name: string;
  /** Only an active character's role gives its player any rights. */
  character_status: CharacterStatus;
  user_id: string;
  user_name: string;
  role: string;
  role_label: string;
  joined_at: string;
  left_at: string | null;
  version: number;
}
