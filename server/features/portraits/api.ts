import type { ApiRecord } from "../../runtime/api.ts";

/** The longest side of each size that is kept, in pixels. `small` is cut to a square. */
export const PORTRAIT_SIDES = { small: 160, large: 720 } as const;
export type PortraitSize = keyof typeof PORTRAIT_SIDES;

export const MAX_PORTRAITS = 5;

/** Its picture is at `GET /api/portraits/:id/image`. */
export interface Portrait extends ApiRecord {
  character_id: string;
  in_use: boolean;
  /** For the sheet's owner and staff. */
  added_at?: string;
}
