import type { Activity } from "../../engine/roster/question.ts";
import type { ApiRecord } from "../../runtime/api.ts";

export interface RosterView extends ApiRecord {
  game: string;
  name: string;
  /** The query string of its link. */
  search: string;
  version: number;
}

/** `GET /api/roster/activity`: by sheet, for those whose history the viewer may see. */
export type Activities = Record<string, Activity>;
