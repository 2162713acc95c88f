import type { Part, Words } from "../../engine/encounters/index.ts";
import type { Visibility } from "../../engine/rules/platform.ts";

export type Injury = { id: string; severity: string; location?: string | undefined };

export type Ability = {
  id: string;
  kind: string;
  skill: string;
  action: string;
  range: string;
  impact: number;
  accuracy: number;
  conditions: string[];
  stamina: number;
  blood: number;
  potency?: number;
  visibility: Visibility;
};

/** The part of the sheet that a fight reads. Blood and injuries change as it goes on. */
export type Snapshot = {
  stats: Record<string, number>;
  skills: Record<string, string>;
  potency?: number;
  armor?: string;
  weapons: string[];
  abilities: Ability[];
  blood: number;
  injuries: Injury[];
};

export interface Condition {
  id: string;
  /** A row of `conditions`. */
  kind: string;
  /** The action that caused it. */
  cause: Part[];
  round: number;
  /** The turn in which it began, which does not count toward its duration. */
  turn: number;
  turns_left?: number | undefined;
  source_id?: string | undefined;
  severity?: string | undefined;
  item?: string | undefined;
}

export type Roll = "accuracy" | "defense" | "fear" | "stabilize";

export interface Modifier {
  id: string;
  label: Words;
  roll: Roll;
  value: number;
  /** Otherwise its next roll uses it up. */
  lasting: boolean;
}

export interface Fighter {
  id: string;
  npc: boolean;
  sheet: Snapshot;
  /** By ability. */
  texts: Record<string, { name: Words; effect?: Words }>;
  /** What the write-back is measured from. */
  arrived: { blood: number; injury_ids: string[] };
  capacity: number;
  /** The severities that incapacitate it whatever its load. A fight that began without has none. */
  felled_by?: string[];
  max_stamina: number;
  max_blood: number;
  stamina: number;
  /** Those who named the same side share a team. Anyone else is a team of one. */
  team: string;
  side: Words | null;
  band: string;
  /** A row of `defenses`, or `ASK`. */
  standing_order: string;
  /** The fear that it forces on its opponents as it appears. */
  pressure: string | null;
  initiative_modifier: number;
  initiative: number | null;
  /** By action type. */
  used: Record<string, number>;
  overwhelm: number;
  assist: number;
  guard_id: string | null;
  /** The attack that a Reaction ability could answer. */
  provoked: { by: string; turn: number } | null;
  conditions: Condition[];
  modifiers: Modifier[];
  fate: "stable" | "dead" | null;
}

export interface Attack {
  id: string;
  attacker_id: string;
  target_id: string;
  weapon?: string | undefined;
  ability_id?: string | undefined;
  location?: string | undefined;
  /** What a Disarm aims for. */
  item?: string | undefined;
  /** The attacker's, before paying for this attack. */
  stamina: number;
}

/** An ability's custom effect, paid for and waiting for a manager. */
interface Effect {
  id: string;
  actor_id: string;
  ability_id: string;
}

export interface State {
  /** 0 before the start. */
  round: number;
  /** Counts every turn of the fight. */
  turn: number;
  current_id: string | null;
  /** In turn order, or before the start in the order of joining. */
  fighters: Fighter[];
  /** Declared, and waiting for its defender's choice. */
  pending: Attack | null;
  effects: Effect[];
  last_id: number;
}

/** The standing order of a defender who wants to choose each time. */
export const ASK = "ask";
