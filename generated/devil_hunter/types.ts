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
   * Those who have it keep it, but nobody else can take it.
   */
  retired?: boolean;
}

export interface Columns {
  stats: {};
  origins: {
    /**
     * Stat points
     */
    stat_points: number;
    /**
     * Skill DP
     */
    skill_dp: number;
    /**
     * Technique points
     */
    technique_points: number;
    /**
     * Devil Power points
     */
    devil_power_points: number;
    /**
     * Lowest starting Potency
     */
    min_potency?: number;
    /**
     * Highest starting Potency
     */
    max_potency?: number;
    /**
     * May hold a Contract
     */
    contracts?: boolean;
  };
  skills: {
    /**
     * Usual stat
     */
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    /**
     * Strenuous
     */
    strenuous?: boolean;
  };
  skill_tiers: {
    /**
     * DP
     */
    cost: number;
    /**
     * Bonus
     */
    bonus: number;
    /**
     * Breakthroughs needed
     */
    breakthrough: number;
  };
  breakthroughs: {
    /**
     * Strife needed
     */
    strife: number;
    /**
     * Stat ceiling
     */
    stat_ceiling: number;
    /**
     * DP for a stat point up to this ceiling
     */
    stat_cost: number;
  };
  weapon_kinds: {
    /**
     * Skill
     */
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
    /**
     * Stat added to impact
     */
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    /**
     * Strenuous
     */
    strenuous?: boolean;
  };
  weapons: {
    /**
     * Kind
     */
    kind: "melee" | "firearm";
    /**
     * Impact
     */
    impact?: number;
    /**
     * Power
     */
    power?: number;
    /**
     * Range
     */
    range: "engaged" | "close" | "medium" | "long" | "extreme";
    /**
     * Comes only from events and staff.
     */
    restricted?: boolean;
    /**
     * Always available
     */
    innate?: boolean;
  };
  armor: {
    /**
     * Resistance
     */
    resistance: number;
    /**
     * Comes only from events and staff.
     */
    restricted?: boolean;
  };
  consumables: {
    /**
     * Blood restored
     */
    blood?: number;
    /**
     * Heals one injury up to
     */
    heals?: "minor" | "moderate" | "severe" | "critical" | "mortal";
  };
  ability_kinds: {
    /**
     * Stat added to impact
     */
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    /**
     * Strenuous
     */
    strenuous?: boolean;
  };
  ranks: {
    /**
     * Technique budget
     */
    technique_budget: number;
    /**
     * Devil Power budget
     */
    devil_power_budget: number;
    /**
     * Contract budget
     */
    contract_budget: number;
    /**
     * Potency from
     */
    min_potency: number;
    /**
     * Potency to
     */
    max_potency: number;
    /**
     * Breakthroughs that a Technique needs
     */
    breakthrough: number;
  };
  action_types: {
    /**
     * Ability points
     */
    points: number;
    /**
     * Each round
     */
    per_round: number;
  };
  ranges: {
    /**
     * Ability points
     */
    points: number;
  };
  risks: {
    /**
     * Each owner acknowledges it
     */
    acknowledgement?: boolean;
    /**
     * Injuries last without consent
     */
    injuries?: boolean;
    /**
     * Characters can die
     */
    death?: boolean;
    /**
     * Only staff create it
     */
    staff_only?: boolean;
    /**
     * Needs an announced event
     */
    needs_event?: boolean;
  };
  defenses: {
    /**
     * Costs
     */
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
    /**
     * Lands
     */
    hits?: boolean;
    /**
     * Impact
     */
    impact: number;
  };
  locations: {
    /**
     * Accuracy
     */
    accuracy: number;
    /**
     * Impact
     */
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
    /**
     * Wound load
     */
    load: number;
    /**
     * Blood to regenerate it
     */
    blood?: number;
    /**
     * Days until rest clears it
     */
    rest_days?: number;
    /**
     * Starts Dying
     */
    dying?: boolean;
    /**
     * Incapacitates until healed
     */
    incapacitates?: boolean;
  };
  conditions: {
    /**
     * Ability points
     */
    points?: number;
    /**
     * Rounds
     */
    rounds?: number;
    /**
     * No Move and no active dodge
     */
    pinned?: boolean;
    /**
     * To any defense
     */
    defense?: number;
    /**
     * To passive dodge
     */
    passive_dodge?: number;
    /**
     * To melee attacks on it
     */
    melee_against?: number;
    /**
     * To attacks on the source
     */
    attack_on_source?: number;
    /**
     * To strenuous checks
     */
    strenuous?: number;
    /**
     * At this % of Stamina or less
     */
    stamina_percent?: number;
    /**
     * Injury each turn
     */
    injury?: "minor" | "moderate" | "severe" | "critical" | "mortal";
  };
  pressures: {
    /**
     * Total to meet
     */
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
    /**
     * Condition
     */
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
export type ConsumablesRow = Row & Columns["consumables"];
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
export type BloodLevelsRow = Row & Columns["blood_levels"];

export interface Applications {
  character: {
    /**
     * Name
     */
    name: string;
    /**
     * Origin
     */
    origin: "human" | "fiend" | "devil" | "hybrid";
    /**
     * Costs nothing. Leave it empty if your origin has none.
     */
    potency?: number;
    /**
     * Stats
     */
    stats: {
      /**
       * Raw force. Adds to the impact of melee blows and Techniques.
       */
      str: number;
      /**
       * Speed. Decides initiative and dodging.
       */
      agi: number;
      /**
       * Trained precision. Decides accuracy and parrying.
       */
      tec: number;
      /**
       * Toughness. Gives resistance and wound capacity.
       */
      dur: number;
      /**
       * Staying power. Gives Stamina.
       */
      end: number;
      /**
       * Strength of mind. Stands against fear.
       */
      wil: number;
    };
    /**
     * Skills
     */
    skills?: {
      /**
       * Fighting at arm's length, armed or not, and turning a blow aside.
       */
      close_combat?: "trained" | "specialist";
      /**
       * Hitting what you aim at from a distance.
       */
      marksmanship?: "trained" | "specialist";
      /**
       * Running, climbing, jumping, wrestling and other hard work.
       */
      athletics?: "trained" | "specialist";
      /**
       * Getting out of the way and landing on your feet.
       */
      mobility?: "trained" | "specialist";
      /**
       * Going unnoticed, whether you wait, follow or break in.
       */
      stealth?: "trained" | "specialist";
      /**
       * Finding clues and piecing the story together.
       */
      investigation?: "trained" | "specialist";
      /**
       * Keeping the wounded alive and patching them up.
       */
      medicine?: "trained" | "specialist";
      /**
       * Knowing Devils, their bargains and where they can be hurt.
       */
      devil_lore?: "trained" | "specialist";
      /**
       * Staying calm through terror, agony and the uncanny.
       */
      nerve?: "trained" | "specialist";
      /**
       * Getting your way with charm, lies, threats or favours.
       */
      influence?: "trained" | "specialist";
    };
    /**
     * You can always fight unarmed as well.
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Weapons
     */
    weapons?: ("improvised_weapon" | "knife" | "machete" | "sword" | "axe" | "pistol")[];
    /**
     * Armor worn
     */
    armor?: "reinforced_clothing" | "light_armor";
    /**
     * What other players may know.
     */
    background?: string;
    /**
     * Private background
     */
    private_background?: string;
    /**
     * Notes for the reviewer
     */
    context?: string;
  };
  technique: {
    /**
     * Pick an ability to rework or rank up. Leave it empty for a new one.
     */
    revises?: string;
    /**
     * Name
     */
    name: string;
    /**
     * Rank
     */
    rank: "d" | "c" | "b" | "a" | "s";
    /**
     * Rolls with
     */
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
    /**
     * Action
     */
    action: "major" | "minor" | "reaction";
    /**
     * Range
     */
    range: "engaged" | "close" | "medium" | "long" | "extreme";
    /**
     * Impact
     */
    impact?: number;
    /**
     * Accuracy
     */
    accuracy?: number;
    /**
     * Conditions on a hit
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Conditions on a hit
     */
    conditions?: (
      | "staggered"
      | "prone"
      | "restrained"
      | "disarmed"
      | "frightened"
      | "bleeding"
      | "burning"
      | "stunned"
    )[];
    /**
     * Stamina cost
     */
    stamina?: number;
    /**
     * Blood cost
     */
    blood?: number;
    /**
     * Anything the parts above cannot say. In a fight, a manager resolves it.
     */
    custom_effect?: string;
    /**
     * Your proposal, which the reviewer accepts by approving.
     */
    custom_points?: number;
    /**
     * Shown to
     */
    visibility?: "public" | "owner_and_staff";
    /**
     * Description
     */
    description?: string;
    /**
     * Notes for the reviewer
     */
    context?: string;
  };
  devil_power: {
    /**
     * Pick an ability to rework or rank up. Leave it empty for a new one.
     */
    revises?: string;
    /**
     * Name
     */
    name: string;
    /**
     * Rank
     */
    rank: "d" | "c" | "b" | "a" | "s";
    /**
     * Rolls with
     */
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
    /**
     * Action
     */
    action: "major" | "minor" | "reaction";
    /**
     * Range
     */
    range: "engaged" | "close" | "medium" | "long" | "extreme";
    /**
     * Impact
     */
    impact?: number;
    /**
     * Accuracy
     */
    accuracy?: number;
    /**
     * Conditions on a hit
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Conditions on a hit
     */
    conditions?: (
      | "staggered"
      | "prone"
      | "restrained"
      | "disarmed"
      | "frightened"
      | "bleeding"
      | "burning"
      | "stunned"
    )[];
    /**
     * Stamina cost
     */
    stamina?: number;
    /**
     * Blood cost
     */
    blood?: number;
    /**
     * Anything the parts above cannot say. In a fight, a manager resolves it.
     */
    custom_effect?: string;
    /**
     * Your proposal, which the reviewer accepts by approving.
     */
    custom_points?: number;
    /**
     * Shown to
     */
    visibility?: "public" | "owner_and_staff";
    /**
     * Description
     */
    description?: string;
    /**
     * Notes for the reviewer
     */
    context?: string;
  };
  contract: {
    /**
     * Pick an ability to rework or rank up. Leave it empty for a new one.
     */
    revises?: string;
    /**
     * Name
     */
    name: string;
    /**
     * Rank
     */
    rank: "d" | "c" | "b" | "a" | "s";
    /**
     * Rolls with
     */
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
    /**
     * Action
     */
    action: "major" | "minor" | "reaction";
    /**
     * Range
     */
    range: "engaged" | "close" | "medium" | "long" | "extreme";
    /**
     * Impact
     */
    impact?: number;
    /**
     * Accuracy
     */
    accuracy?: number;
    /**
     * Conditions on a hit
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Conditions on a hit
     */
    conditions?: (
      | "staggered"
      | "prone"
      | "restrained"
      | "disarmed"
      | "frightened"
      | "bleeding"
      | "burning"
      | "stunned"
    )[];
    /**
     * Stamina cost
     */
    stamina?: number;
    /**
     * Blood cost
     */
    blood?: number;
    /**
     * Anything the parts above cannot say. In a fight, a manager resolves it.
     */
    custom_effect?: string;
    /**
     * Your proposal, which the reviewer accepts by approving.
     */
    custom_points?: number;
    /**
     * Shown to
     */
    visibility?: "public" | "owner_and_staff";
    /**
     * Description
     */
    description?: string;
    /**
     * Notes for the reviewer
     */
    context?: string;
    /**
     * Contract Potency
     */
    potency: number;
    /**
     * The Devil's price
     */
    price: string;
  };
  breakthrough: {
    /**
     * What pushed the character past its limits
     */
    context?: string;
  };
  exceptional_request: {
    /**
     * What you are asking for
     */
    request: string;
    /**
     * Notes for the reviewer
     */
    context?: string;
  };
}

export interface CheckInputs {
  initiative: {
    /**
     * Character
     */
    actor: {
      /**
       * Stats
       */
      stats: {
        /**
         * Raw force. Adds to the impact of melee blows and Techniques.
         */
        str: number;
        /**
         * Speed. Decides initiative and dodging.
         */
        agi: number;
        /**
         * Trained precision. Decides accuracy and parrying.
         */
        tec: number;
        /**
         * Toughness. Gives resistance and wound capacity.
         */
        dur: number;
        /**
         * Staying power. Gives Stamina.
         */
        end: number;
        /**
         * Strength of mind. Stands against fear.
         */
        wil: number;
      };
      /**
       * Skills
       */
      skills?: {
        /**
         * Fighting at arm's length, armed or not, and turning a blow aside.
         */
        close_combat?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Hitting what you aim at from a distance.
         */
        marksmanship?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Running, climbing, jumping, wrestling and other hard work.
         */
        athletics?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting out of the way and landing on your feet.
         */
        mobility?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Going unnoticed, whether you wait, follow or break in.
         */
        stealth?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Finding clues and piecing the story together.
         */
        investigation?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Keeping the wounded alive and patching them up.
         */
        medicine?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Knowing Devils, their bargains and where they can be hurt.
         */
        devil_lore?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Staying calm through terror, agony and the uncanny.
         */
        nerve?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting your way with charm, lies, threats or favours.
         */
        influence?: "trained" | "specialist" | "expert" | "master" | "legendary";
      };
      /**
       * Full unless given.
       */
      stamina?: number;
    };
    /**
     * Modifier
     */
    modifier?: number;
  };
  attack: {
    /**
     * Attacker
     */
    attacker: {
      /**
       * Stats
       */
      stats: {
        /**
         * Raw force. Adds to the impact of melee blows and Techniques.
         */
        str: number;
        /**
         * Speed. Decides initiative and dodging.
         */
        agi: number;
        /**
         * Trained precision. Decides accuracy and parrying.
         */
        tec: number;
        /**
         * Toughness. Gives resistance and wound capacity.
         */
        dur: number;
        /**
         * Staying power. Gives Stamina.
         */
        end: number;
        /**
         * Strength of mind. Stands against fear.
         */
        wil: number;
      };
      /**
       * Skills
       */
      skills?: {
        /**
         * Fighting at arm's length, armed or not, and turning a blow aside.
         */
        close_combat?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Hitting what you aim at from a distance.
         */
        marksmanship?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Running, climbing, jumping, wrestling and other hard work.
         */
        athletics?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting out of the way and landing on your feet.
         */
        mobility?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Going unnoticed, whether you wait, follow or break in.
         */
        stealth?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Finding clues and piecing the story together.
         */
        investigation?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Keeping the wounded alive and patching them up.
         */
        medicine?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Knowing Devils, their bargains and where they can be hurt.
         */
        devil_lore?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Staying calm through terror, agony and the uncanny.
         */
        nerve?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting your way with charm, lies, threats or favours.
         */
        influence?: "trained" | "specialist" | "expert" | "master" | "legendary";
      };
      /**
       * Full unless given.
       */
      stamina?: number;
      /**
       * Devil Potency
       */
      potency?: number;
      /**
       * Accuracy from Assists
       */
      assist?: number;
      /**
       * Fear of this defender
       *
       * @minItems 0
       * @maxItems 500
       *
       * Items: Fear of this defender
       */
      fears?: (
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
    /**
     * Defender
     */
    defender: {
      /**
       * Stats
       */
      stats: {
        /**
         * Raw force. Adds to the impact of melee blows and Techniques.
         */
        str: number;
        /**
         * Speed. Decides initiative and dodging.
         */
        agi: number;
        /**
         * Trained precision. Decides accuracy and parrying.
         */
        tec: number;
        /**
         * Toughness. Gives resistance and wound capacity.
         */
        dur: number;
        /**
         * Staying power. Gives Stamina.
         */
        end: number;
        /**
         * Strength of mind. Stands against fear.
         */
        wil: number;
      };
      /**
       * Skills
       */
      skills?: {
        /**
         * Fighting at arm's length, armed or not, and turning a blow aside.
         */
        close_combat?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Hitting what you aim at from a distance.
         */
        marksmanship?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Running, climbing, jumping, wrestling and other hard work.
         */
        athletics?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting out of the way and landing on your feet.
         */
        mobility?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Going unnoticed, whether you wait, follow or break in.
         */
        stealth?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Finding clues and piecing the story together.
         */
        investigation?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Keeping the wounded alive and patching them up.
         */
        medicine?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Knowing Devils, their bargains and where they can be hurt.
         */
        devil_lore?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Staying calm through terror, agony and the uncanny.
         */
        nerve?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting your way with charm, lies, threats or favours.
         */
        influence?: "trained" | "specialist" | "expert" | "master" | "legendary";
      };
      /**
       * Full unless given.
       */
      stamina?: number;
      /**
       * Armor
       */
      armor?: "reinforced_clothing" | "light_armor" | "tactical_armor" | "heavy_armor";
      /**
       * Overwhelm
       */
      overwhelm?: number;
      /**
       * Guarded
       */
      guarded?: boolean;
      /**
       * Conditions
       *
       * @minItems 0
       * @maxItems 500
       *
       * Items: Conditions
       */
      conditions?: (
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
    /**
     * Weapon
     */
    weapon?:
      | "unarmed"
      | "improvised_weapon"
      | "knife"
      | "machete"
      | "sword"
      | "axe"
      | "heavy_weapon"
      | "pistol"
      | "rifle"
      | "shotgun"
      | "sniper_rifle";
    /**
     * Ability
     */
    ability?: {
      /**
       * Kind
       */
      kind: "technique" | "devil_power" | "contract";
      /**
       * Skill
       */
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
      /**
       * Range
       */
      range: "engaged" | "close" | "medium" | "long" | "extreme";
      /**
       * Impact
       */
      impact?: number;
      /**
       * Accuracy
       */
      accuracy?: number;
      /**
       * Contract Potency
       */
      potency?: number;
    };
    /**
     * Aimed at
     */
    location?: "torso" | "arm" | "leg" | "head" | "precise";
    /**
     * Distance
     */
    distance?: "engaged" | "close" | "medium" | "long" | "extreme";
    /**
     * Defense
     */
    defense?: "passive" | "dodge" | "parry";
    /**
     * Accuracy modifier
     */
    modifier?: number;
    /**
     * Defense modifier
     */
    defense_modifier?: number;
  };
  fear: {
    /**
     * Character
     */
    actor: {
      /**
       * Stats
       */
      stats: {
        /**
         * Raw force. Adds to the impact of melee blows and Techniques.
         */
        str: number;
        /**
         * Speed. Decides initiative and dodging.
         */
        agi: number;
        /**
         * Trained precision. Decides accuracy and parrying.
         */
        tec: number;
        /**
         * Toughness. Gives resistance and wound capacity.
         */
        dur: number;
        /**
         * Staying power. Gives Stamina.
         */
        end: number;
        /**
         * Strength of mind. Stands against fear.
         */
        wil: number;
      };
      /**
       * Skills
       */
      skills?: {
        /**
         * Fighting at arm's length, armed or not, and turning a blow aside.
         */
        close_combat?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Hitting what you aim at from a distance.
         */
        marksmanship?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Running, climbing, jumping, wrestling and other hard work.
         */
        athletics?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting out of the way and landing on your feet.
         */
        mobility?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Going unnoticed, whether you wait, follow or break in.
         */
        stealth?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Finding clues and piecing the story together.
         */
        investigation?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Keeping the wounded alive and patching them up.
         */
        medicine?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Knowing Devils, their bargains and where they can be hurt.
         */
        devil_lore?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Staying calm through terror, agony and the uncanny.
         */
        nerve?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting your way with charm, lies, threats or favours.
         */
        influence?: "trained" | "specialist" | "expert" | "master" | "legendary";
      };
      /**
       * Full unless given.
       */
      stamina?: number;
    };
    /**
     * Pressure
     */
    pressure: "disturbing" | "terrifying" | "horrific" | "catastrophic" | "primal";
    /**
     * Modifier
     */
    modifier?: number;
  };
  stabilize: {
    /**
     * Character
     */
    actor: {
      /**
       * Stats
       */
      stats: {
        /**
         * Raw force. Adds to the impact of melee blows and Techniques.
         */
        str: number;
        /**
         * Speed. Decides initiative and dodging.
         */
        agi: number;
        /**
         * Trained precision. Decides accuracy and parrying.
         */
        tec: number;
        /**
         * Toughness. Gives resistance and wound capacity.
         */
        dur: number;
        /**
         * Staying power. Gives Stamina.
         */
        end: number;
        /**
         * Strength of mind. Stands against fear.
         */
        wil: number;
      };
      /**
       * Skills
       */
      skills?: {
        /**
         * Fighting at arm's length, armed or not, and turning a blow aside.
         */
        close_combat?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Hitting what you aim at from a distance.
         */
        marksmanship?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Running, climbing, jumping, wrestling and other hard work.
         */
        athletics?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting out of the way and landing on your feet.
         */
        mobility?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Going unnoticed, whether you wait, follow or break in.
         */
        stealth?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Finding clues and piecing the story together.
         */
        investigation?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Keeping the wounded alive and patching them up.
         */
        medicine?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Knowing Devils, their bargains and where they can be hurt.
         */
        devil_lore?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Staying calm through terror, agony and the uncanny.
         */
        nerve?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting your way with charm, lies, threats or favours.
         */
        influence?: "trained" | "specialist" | "expert" | "master" | "legendary";
      };
      /**
       * Full unless given.
       */
      stamina?: number;
    };
    /**
     * Modifier
     */
    modifier?: number;
  };
  skill: {
    /**
     * Character
     */
    actor: {
      /**
       * Stats
       */
      stats: {
        /**
         * Raw force. Adds to the impact of melee blows and Techniques.
         */
        str: number;
        /**
         * Speed. Decides initiative and dodging.
         */
        agi: number;
        /**
         * Trained precision. Decides accuracy and parrying.
         */
        tec: number;
        /**
         * Toughness. Gives resistance and wound capacity.
         */
        dur: number;
        /**
         * Staying power. Gives Stamina.
         */
        end: number;
        /**
         * Strength of mind. Stands against fear.
         */
        wil: number;
      };
      /**
       * Skills
       */
      skills?: {
        /**
         * Fighting at arm's length, armed or not, and turning a blow aside.
         */
        close_combat?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Hitting what you aim at from a distance.
         */
        marksmanship?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Running, climbing, jumping, wrestling and other hard work.
         */
        athletics?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting out of the way and landing on your feet.
         */
        mobility?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Going unnoticed, whether you wait, follow or break in.
         */
        stealth?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Finding clues and piecing the story together.
         */
        investigation?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Keeping the wounded alive and patching them up.
         */
        medicine?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Knowing Devils, their bargains and where they can be hurt.
         */
        devil_lore?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Staying calm through terror, agony and the uncanny.
         */
        nerve?: "trained" | "specialist" | "expert" | "master" | "legendary";
        /**
         * Getting your way with charm, lies, threats or favours.
         */
        influence?: "trained" | "specialist" | "expert" | "master" | "legendary";
      };
      /**
       * Full unless given.
       */
      stamina?: number;
    };
    /**
     * Skill
     */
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
    /**
     * The skill's usual one unless given.
     */
    stat?: "str" | "agi" | "tec" | "dur" | "end" | "wil";
    /**
     * Total to meet
     */
    target?: number;
    /**
     * Modifier
     */
    modifier?: number;
  };
  ability_budget: {
    /**
     * Kind
     */
    kind: "technique" | "devil_power" | "contract";
    /**
     * Rank
     */
    rank: "d" | "c" | "b" | "a" | "s";
    /**
     * Action
     */
    action: "major" | "minor" | "reaction";
    /**
     * Range
     */
    range: "engaged" | "close" | "medium" | "long" | "extreme";
    /**
     * Impact
     */
    impact?: number;
    /**
     * Accuracy
     */
    accuracy?: number;
    /**
     * Conditions on a hit
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Conditions on a hit
     */
    conditions?: (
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
    /**
     * Stamina cost
     */
    stamina?: number;
    /**
     * Blood cost
     */
    blood?: number;
    /**
     * Points for a custom effect
     */
    custom_points?: number;
  };
}
