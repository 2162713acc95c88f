// Written by rulewarden generate as vampire_v5/types.ts. Change the YAML, not this file.

export interface Row {
  id: string;
  /**
   * What people read.
   */
  label: string;
  /**
   * A longer explanation.
   */
  description?: string;
  /**
   * The fields that are the community's own ruling.
   */
  house?: string[];
  /**
   * The fields that come from common practice.
   */
  common?: string[];
  /**
   * Kept by those who have it, and offered to nobody.
   */
  retired?: boolean;
}

export interface Columns {
  tracks: {};
  groups: {
    impaired_by: "health" | "willpower";
  };
  attributes: {
    group: "physical" | "social" | "mental";
  };
  skills: {
    group: "physical" | "social" | "mental";
  };
  disciplines: {
    clan_only?: boolean;
  };
  clans: {
    disciplines?: (
      | "animalism"
      | "auspex"
      | "blood_sorcery"
      | "celerity"
      | "dominate"
      | "fortitude"
      | "obfuscate"
      | "oblivion"
      | "potence"
      | "presence"
      | "protean"
      | "thin_blood_alchemy"
    )[];
    clanless?: boolean;
    starting_dots?: number[];
    blood_potency: number;
    mortal?: boolean;
  };
  attribute_spreads: {
    dots?: number[];
  };
  skill_spreads: {
    dots?: number[];
  };
  difficulties: {
    successes: number;
  };
  damage_types: {
    symbol: string;
    divisor: number;
  };
  damage_sources: {
    track: "health" | "willpower";
    on_mortals: "superficial" | "aggravated";
    on_vampires: "superficial" | "aggravated";
  };
  mending: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    heals: number;
  };
  willpower_uses: {};
  willpower_rewards: {
    type: "superficial" | "aggravated";
    amount: number;
  };
  prices: {
    flat?: number;
    per_level?: number;
  };
}

export type TracksRow = Row & Columns["tracks"];
export type GroupsRow = Row & Columns["groups"];
export type AttributesRow = Row & Columns["attributes"];
export type SkillsRow = Row & Columns["skills"];
export type DisciplinesRow = Row & Columns["disciplines"];
export type ClansRow = Row & Columns["clans"];
export type AttributeSpreadsRow = Row & Columns["attribute_spreads"];
export type SkillSpreadsRow = Row & Columns["skill_spreads"];
export type DifficultiesRow = Row & Columns["difficulties"];
export type DamageTypesRow = Row & Columns["damage_types"];
export type DamageSourcesRow = Row & Columns["damage_sources"];
export type MendingRow = Row & Columns["mending"];
export type WillpowerUsesRow = Row & Columns["willpower_uses"];
export type WillpowerRewardsRow = Row & Columns["willpower_rewards"];
export type PricesRow = Row & Columns["prices"];
