import type { Entrant, Play } from "../engine/encounters/index.ts";

export interface Injury {
  label: string;
  amount: number;
}

/** How one fight ended. Fighters are named by id. */
export interface FightResult {
  rounds: number;
  /** Empty where nobody won. */
  winners: string[];
  out: string[];
  injuries: Map<string, Injury[]>;
}

/** Plays one whole fight. The teams join in the order given. */
export type Arena = (teams: Entrant[][], play: Play) => FightResult;
