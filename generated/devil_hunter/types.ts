// Written by rulewarden generate as devil_hunter/types.ts. Change the YAML, not this file.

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
  stats: {};
  origins: {
    stat_points: number;
    skill_dp: number;
    technique_points: number;
    devil_power_points: number;
    min_potency?: number;
    max_potency?: number;
    contracts?: boolean;
  };
  skills: {
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    strenuous?: boolean;
  };
  skill_tiers: {
    cost: number;
    bonus: number;
    breakthrough: number;
  };
  breakthroughs: {
    strife: number;
    stat_ceiling: number;
    stat_cost: number;
  };
  weapon_kinds: {
    skill:
      | "close_combat"
      | "marksmanship"
      | "athletics"
      | "mobility"
      | "stealth"
      | "investigation"
      | "medicine"
      | "devil_lore"
      | "nerve"
      | "influence";
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    strenuous?: boolean;
  };
  weapons: {
    kind: "melee" | "firearm";
    impact?: number;
    power?: number;
    range: "engaged" | "close" | "medium" | "long" | "extreme";
    restricted?: boolean;
    innate?: boolean;
  };
  armor: {
    resistance: number;
    restricted?: boolean;
  };
  ability_kinds: {
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    strenuous?: boolean;
  };
  ranks: {
    technique_budget: number;
    devil_power_budget: number;
    contract_budget: number;
    min_potency: number;
    max_potency: number;
    breakthrough: number;
  };
  action_types: {
    points: number;
    per_round: number;
  };
  ranges: {
    points: number;
  };
  risks: {
    acknowledgement?: boolean;
    injuries?: boolean;
    death?: boolean;
    staff_only?: boolean;
  };
  defenses: {
    action?: "major" | "minor" | "reaction";
  };
  hit_qualities: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    hits?: boolean;
    impact: number;
  };
  locations: {
    accuracy: number;
    impact: number;
  };
  severities: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    load: number;
    blood?: number;
    rest_days?: number;
    dying?: boolean;
  };
  conditions: {
    points?: number;
    rounds?: number;
    pinned?: boolean;
    defense?: number;
    passive_dodge?: number;
    melee_against?: number;
    attack_on_source?: number;
    strenuous?: number;
    stamina_percent?: number;
    injury?: "minor" | "moderate" | "severe" | "critical" | "mortal";
  };
  pressures: {
    target: number;
  };
  fear_results: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    condition?:
      | "staggered"
      | "prone"
      | "restrained"
      | "disarmed"
      | "shaken"
      | "frightened"
      | "panicked"
      | "bleeding"
      | "burning"
      | "stunned"
      | "fatigued"
      | "exhausted"
      | "dying";
  };
  fight_actions: {
    action?: "major" | "minor" | "reaction";
    range?: "engaged" | "close" | "medium" | "long" | "extreme";
    ends?: (
      | "staggered"
      | "prone"
      | "restrained"
      | "disarmed"
      | "shaken"
      | "frightened"
      | "panicked"
      | "bleeding"
      | "burning"
      | "stunned"
      | "fatigued"
      | "exhausted"
      | "dying"
    )[];
  };
  blood_levels: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
  };
}

export type StatsRow = Row & Columns["stats"];
export type OriginsRow = Row & Columns["origins"];
export type SkillsRow = Row & Columns["skills"];
export type SkillTiersRow = Row & Columns["skill_tiers"];
export type BreakthroughsRow = Row & Columns["breakthroughs"];
export type WeaponKindsRow = Row & Columns["weapon_kinds"];
export type WeaponsRow = Row & Columns["weapons"];
export type ArmorRow = Row & Columns["armor"];
export type AbilityKindsRow = Row & Columns["ability_kinds"];
export type RanksRow = Row & Columns["ranks"];
export type ActionTypesRow = Row & Columns["action_types"];
export type RangesRow = Row & Columns["ranges"];
export type RisksRow = Row & Columns["risks"];
export type DefensesRow = Row & Columns["defenses"];
export type HitQualitiesRow = Row & Columns["hit_qualities"];
export type LocationsRow = Row & Columns["locations"];
export type SeveritiesRow = Row & Columns["severities"];
export type ConditionsRow = Row & Columns["conditions"];
export type PressuresRow = Row & Columns["pressures"];
export type FearResultsRow = Row & Columns["fear_results"];
export type FightActionsRow = Row & Columns["fight_actions"];
export type BloodLevelsRow = Row & Columns["blood_levels"];
