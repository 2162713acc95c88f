/*
 *   GET /api/community             Community; needs no sign-in
 *   GET /api/settings/community    Settings
 *   PUT /api/settings/community    {name?, public_rulebook?}; needs `settings.manage`
 */
import type { ApiRecord } from "../../runtime/api.ts";

export interface Community {
  name: string;
  public_rulebook: boolean;
}

export interface Settings extends ApiRecord, Community {
  /** It was set up with the sample community, and can be left for a clean one. */
  has_samples: boolean;
  version: number;
}
