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
   * Those who have it keep it, but nobody else can take it.
   */
  retired?: boolean;
}

export interface Columns {
  tracks: {};
  groups: {
    /**
     * Loses dice when this track is full
     */
    impaired_by: "health" | "willpower";
  };
  attributes: {
    /**
     * Group
     */
    group: "physical" | "social" | "mental";
  };
  skills: {
    /**
     * Group
     */
    group: "physical" | "social" | "mental";
    /**
     * Comes with a Specialty
     */
    free_specialty?: boolean;
  };
  disciplines: {
    /**
     * Only for a clan that lists it
     */
    clan_only?: boolean;
  };
  clans: {
    /**
     * Disciplines
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Disciplines
     */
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
    /**
     * Any Discipline at the Caitiff price
     */
    clanless?: boolean;
    /**
     * Starting Discipline dots
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Starting Discipline dots
     */
    starting_dots?: number[];
    /**
     * Starting Blood Potency
     */
    blood_potency: number;
    /**
     * Mortal
     */
    mortal?: boolean;
  };
  predator_types: {
    /**
     * A dot in one of
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: A dot in one of
     */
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
    /**
     * A Specialty in one of
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: A Specialty in one of
     */
    skills?: (
      | "athletics"
      | "brawl"
      | "craft"
      | "drive"
      | "firearms"
      | "larceny"
      | "melee"
      | "stealth"
      | "survival"
      | "animal_ken"
      | "etiquette"
      | "insight"
      | "intimidation"
      | "leadership"
      | "performance"
      | "persuasion"
      | "streetwise"
      | "subterfuge"
      | "academics"
      | "awareness"
      | "finance"
      | "investigation"
      | "medicine"
      | "occult"
      | "politics"
      | "science"
      | "technology"
    )[];
    /**
     * Advantage dots
     */
    advantages?: number;
    /**
     * Flaw dots
     */
    flaws?: number;
    /**
     * Humanity
     */
    humanity?: number;
    /**
     * Blood Potency
     */
    blood_potency?: number;
  };
  attribute_spreads: {
    /**
     * Dots
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Dots
     */
    dots?: number[];
  };
  skill_spreads: {
    /**
     * Dots
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Dots
     */
    dots?: number[];
  };
  difficulties: {
    /**
     * Successes needed
     */
    successes: number;
  };
  damage_types: {
    /**
     * Mark
     */
    symbol: string;
    /**
     * Divided by, rounding up
     */
    divisor: number;
  };
  damage_sources: {
    /**
     * Track
     */
    track: "health" | "willpower";
    /**
     * To a mortal
     */
    on_mortals: "superficial" | "aggravated";
    /**
     * To a vampire
     */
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
    /**
     * Superficial Health for one Rouse
     */
    heals: number;
  };
  potencies: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    /**
     * Dice from a Blood Surge
     */
    surge: number;
    /**
     * Dice added to Disciplines
     */
    power_dice: number;
    /**
     * Powers up to this level roll a failed Rouse again
     */
    second_rouse: number;
    /**
     * Bane severity
     */
    bane: number;
  };
  willpower_uses: {};
  willpower_rewards: {
    /**
     * Heals
     */
    type: "superficial" | "aggravated";
    /**
     * Boxes
     */
    amount: number;
  };
  prices: {
    /**
     * XP at any level
     */
    flat?: number;
    /**
     * XP times the new level
     */
    per_level?: number;
  };
}

export type TracksRow = Row & Columns["tracks"];
export type GroupsRow = Row & Columns["groups"];
export type AttributesRow = Row & Columns["attributes"];
export type SkillsRow = Row & Columns["skills"];
export type DisciplinesRow = Row & Columns["disciplines"];
export type ClansRow = Row & Columns["clans"];
export type PredatorTypesRow = Row & Columns["predator_types"];
export type AttributeSpreadsRow = Row & Columns["attribute_spreads"];
export type SkillSpreadsRow = Row & Columns["skill_spreads"];
export type DifficultiesRow = Row & Columns["difficulties"];
export type DamageTypesRow = Row & Columns["damage_types"];
export type DamageSourcesRow = Row & Columns["damage_sources"];
export type MendingRow = Row & Columns["mending"];
export type PotenciesRow = Row & Columns["potencies"];
export type WillpowerUsesRow = Row & Columns["willpower_uses"];
export type WillpowerRewardsRow = Row & Columns["willpower_rewards"];
export type PricesRow = Row & Columns["prices"];

export interface Applications {
  character: {
    /**
     * Name
     */
    name: string;
    /**
     * Clan
     */
    clan:
      | "banu_haqim"
      | "brujah"
      | "gangrel"
      | "hecata"
      | "lasombra"
      | "malkavian"
      | "ministry"
      | "nosferatu"
      | "ravnos"
      | "salubri"
      | "toreador"
      | "tremere"
      | "tzimisce"
      | "ventrue"
      | "caitiff"
      | "thin_blood";
    /**
     * Adds a Discipline dot, a Specialty, and dots of Advantages and Flaws.
     */
    predator?:
      | "alleycat"
      | "bagger"
      | "blood_leech"
      | "cleaver"
      | "consensualist"
      | "farmer"
      | "osiris"
      | "sandman"
      | "scene_queen"
      | "siren";
    /**
     * Generation
     */
    generation?: number;
    /**
     * Sire
     */
    sire?: string;
    /**
     * Attributes
     */
    attributes: {
      /**
       * Strength
       */
      strength: number;
      /**
       * Dexterity
       */
      dexterity: number;
      /**
       * Stamina
       */
      stamina: number;
      /**
       * Charisma
       */
      charisma: number;
      /**
       * Manipulation
       */
      manipulation: number;
      /**
       * Composure
       */
      composure: number;
      /**
       * Intelligence
       */
      intelligence: number;
      /**
       * Wits
       */
      wits: number;
      /**
       * Resolve
       */
      resolve: number;
    };
    /**
     * Skills
     */
    skills?: {
      /**
       * Athletics
       */
      athletics?: number;
      /**
       * Brawl
       */
      brawl?: number;
      /**
       * Craft
       */
      craft?: number;
      /**
       * Drive
       */
      drive?: number;
      /**
       * Firearms
       */
      firearms?: number;
      /**
       * Larceny
       */
      larceny?: number;
      /**
       * Melee
       */
      melee?: number;
      /**
       * Stealth
       */
      stealth?: number;
      /**
       * Survival
       */
      survival?: number;
      /**
       * Animal Ken
       */
      animal_ken?: number;
      /**
       * Etiquette
       */
      etiquette?: number;
      /**
       * Insight
       */
      insight?: number;
      /**
       * Intimidation
       */
      intimidation?: number;
      /**
       * Leadership
       */
      leadership?: number;
      /**
       * Performance
       */
      performance?: number;
      /**
       * Persuasion
       */
      persuasion?: number;
      /**
       * Streetwise
       */
      streetwise?: number;
      /**
       * Subterfuge
       */
      subterfuge?: number;
      /**
       * Academics
       */
      academics?: number;
      /**
       * Awareness
       */
      awareness?: number;
      /**
       * Finance
       */
      finance?: number;
      /**
       * Investigation
       */
      investigation?: number;
      /**
       * Medicine
       */
      medicine?: number;
      /**
       * Occult
       */
      occult?: number;
      /**
       * Politics
       */
      politics?: number;
      /**
       * Science
       */
      science?: number;
      /**
       * Technology
       */
      technology?: number;
    };
    /**
     * Specialties
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Specialties
     */
    specialties?: {
      /**
       * Skill
       */
      skill:
        | "athletics"
        | "brawl"
        | "craft"
        | "drive"
        | "firearms"
        | "larceny"
        | "melee"
        | "stealth"
        | "survival"
        | "animal_ken"
        | "etiquette"
        | "insight"
        | "intimidation"
        | "leadership"
        | "performance"
        | "persuasion"
        | "streetwise"
        | "subterfuge"
        | "academics"
        | "awareness"
        | "finance"
        | "investigation"
        | "medicine"
        | "occult"
        | "politics"
        | "science"
        | "technology";
      /**
       * Name
       */
      name: string;
    }[];
    /**
     * Disciplines
     */
    disciplines?: {
      /**
       * Animalism
       */
      animalism?: number;
      /**
       * Auspex
       */
      auspex?: number;
      /**
       * Blood Sorcery
       */
      blood_sorcery?: number;
      /**
       * Celerity
       */
      celerity?: number;
      /**
       * Dominate
       */
      dominate?: number;
      /**
       * Fortitude
       */
      fortitude?: number;
      /**
       * Obfuscate
       */
      obfuscate?: number;
      /**
       * Oblivion
       */
      oblivion?: number;
      /**
       * Potence
       */
      potence?: number;
      /**
       * Presence
       */
      presence?: number;
      /**
       * Protean
       */
      protean?: number;
      /**
       * Thin-Blood Alchemy
       */
      thin_blood_alchemy?: number;
    };
    /**
     * Name one for each Discipline dot. This can wait until later.
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Powers
     */
    powers?: {
      /**
       * Name
       */
      name: string;
      /**
       * Discipline
       */
      discipline:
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
        | "thin_blood_alchemy";
      /**
       * Level
       */
      level: number;
      /**
       * Rouse checks
       */
      rouses?: number;
    }[];
    /**
     * Advantages
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Advantages
     */
    advantages?: {
      /**
       * Name
       */
      name: string;
      /**
       * Dots
       */
      dots: number;
    }[];
    /**
     * Flaws
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Flaws
     */
    flaws?: {
      /**
       * Name
       */
      name: string;
      /**
       * Dots
       */
      dots: number;
    }[];
    /**
     * Ambition
     */
    ambition?: string;
    /**
     * Desire
     */
    desire?: string;
    /**
     * Convictions
     */
    convictions?: string;
    /**
     * Touchstones
     */
    touchstones?: string;
    /**
     * What other players may know.
     */
    background?: string;
    /**
     * Private background
     */
    private_background?: string;
    /**
     * Notes for the Storyteller
     */
    context?: string;
  };
}

export interface CheckInputs {
  pool: {
    /**
     * Attribute dots
     */
    attribute: number;
    /**
     * Dots in the Skill, Discipline or second Attribute
     */
    skill?: number;
    /**
     * A Specialty applies
     */
    specialty?: boolean;
    /**
     * Dice from Blood Potency
     */
    power_dice?: number;
    /**
     * Dice from a Blood Surge
     */
    surge?: number;
    /**
     * Impaired for this kind of test
     */
    impaired?: boolean;
    /**
     * Modifier
     */
    modifier?: number;
  };
  test: {
    /**
     * Pool
     */
    pool: number;
    /**
     * Hunger
     */
    hunger?: number;
    /**
     * Difficulty
     */
    difficulty: number;
  };
  contest: {
    /**
     * Pool
     */
    pool: number;
    /**
     * Hunger
     */
    hunger?: number;
  };
  rouse: {
    /**
     * Hunger
     */
    hunger?: number;
    /**
     * Rouses
     */
    rouses?: number;
  };
  potent_rouse: {
    /**
     * Hunger
     */
    hunger?: number;
    /**
     * Rouses
     */
    rouses?: number;
  };
  remorse: {
    /**
     * Pool
     */
    pool: number;
  };
  damage: {
    /**
     * Boxes
     */
    size: number;
    /**
     * Superficial boxes marked
     */
    superficial?: number;
    /**
     * Aggravated boxes marked
     */
    aggravated?: number;
    /**
     * Damage
     */
    amount: number;
    /**
     * Type
     */
    type: "superficial" | "aggravated";
    /**
     * As when Willpower is spent.
     */
    unhalved?: boolean;
  };
  price: {
    /**
     * Purchase
     */
    purchase:
      | "attribute"
      | "skill"
      | "specialty"
      | "clan_discipline"
      | "other_discipline"
      | "caitiff_discipline"
      | "ritual"
      | "formula"
      | "advantage"
      | "blood_potency";
    /**
     * New level
     */
    level?: number;
  };
}
