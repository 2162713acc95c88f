import type { Community } from "../community.ts";
import type { Call } from "../load.ts";

/** Timed rounds of each request, after one that warms the server up. */
export const ROUNDS = 3;

export interface HeavyRequest {
  name: string;
  /** Whether there is ten times as much to read or write at ten times the size. */
  jobGrows: boolean;
  /** The admin's, unless given. */
  token?: string;
  /** The calls that are sent at once in a round. Round 0 is the warm-up. */
  calls(round: number): Call[];
}

/** Stored history of one kind, and the requests that could hold the server because of it. */
export interface Scenario {
  /** What is counted, as in "1,000 rows". */
  unit: string;
  /** The larger size. The smaller is a tenth of it. */
  size: number;
  /** How many characters the community needs. */
  characters(size: number): number;
  /** Makes the history through the real write path, untimed. */
  build(community: Community, size: number): Promise<HeavyRequest[]>;
}
