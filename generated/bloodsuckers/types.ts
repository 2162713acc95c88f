// Written by rulewarden generate as bloodsuckers/types.ts. Change the YAML, not this file.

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
  traits: {};
  skill_kinds: {};
  spreads: {
    /**
     * In any order
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: In any order
     */
    ratings?: number[];
  };
  tempers: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    /**
     * Modifier
     */
    bonus: number;
    /**
     * Applies to
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Applies to
     */
    helps?: ("smarts" | "proficiency" | "instinct")[];
  };
  degrees: {
    /**
     * The band's lowest number. Leave out for no bottom.
     */
    from?: number;
    /**
     * The band's highest number. Leave out for no top.
     */
    to?: number;
    /**
     * Succeeds
     */
    hit?: boolean;
    /**
     * Full Hit or better
     */
    full?: boolean;
    /**
     * Brings a Clot
     */
    clot?: boolean;
    /**
     * Brings an Advantage
     */
    advantage?: boolean;
  };
  memory_states: {
    /**
     * Fades to
     */
    fades_to?: "intact" | "faded" | "shattered";
    /**
     * Can be drawn on
     */
    usable?: boolean;
  };
  downtime_options: {
    /**
     * Hunger
     */
    hunger?: number;
    /**
     * Wounds
     */
    wounds?: number;
  };
  risks: {
    /**
     * What happens lasts
     */
    injuries?: boolean;
    /**
     * Only staff open one
     */
    staff_only?: boolean;
  };
}

export type TraitsRow = Row & Columns["traits"];
export type SkillKindsRow = Row & Columns["skill_kinds"];
export type SpreadsRow = Row & Columns["spreads"];
export type TempersRow = Row & Columns["tempers"];
export type DegreesRow = Row & Columns["degrees"];
export type MemoryStatesRow = Row & Columns["memory_states"];
export type DowntimeOptionsRow = Row & Columns["downtime_options"];
export type RisksRow = Row & Columns["risks"];

export interface Applications {
  character: {
    /**
     * Name
     */
    name: string;
    /**
     * Virtue
     */
    virtue: string;
    /**
     * Vice
     */
    vice: string;
    /**
     * Traits
     */
    traits: {
      /**
       * Force, speed and endurance.
       */
      body: number;
      /**
       * Wits, learning and attention.
       */
      mind: number;
      /**
       * Presence, guile and warmth.
       */
      charm: number;
    };
    /**
     * Name them yourself.
     *
     * @minItems 0
     * @maxItems 500
     *
     * Items: Skills
     */
    skills?: {
      /**
       * Name
       */
      name: string;
      /**
       * Kind
       */
      kind: "smarts" | "proficiency" | "instinct";
      /**
       * Bonus
       */
      bonus: number;
    }[];
    /**
     * Name up to two. Each helps one kind of action, for a Scene at a time.
     *
     * @minItems 0
     * @maxItems 2
     *
     * Items: Powers
     */
    powers?: {
      /**
       * Name
       */
      name: string;
      /**
       * Helps
       */
      kind: "smarts" | "proficiency" | "instinct";
      /**
       * Active
       */
      active?: boolean;
    }[];
    /**
     * What you still remember of being alive.
     *
     * @minItems 3
     * @maxItems 3
     *
     * Items: Memories
     */
    memories: {
      /**
       * Memory
       */
      text: string;
      /**
       * State
       */
      state?: "intact" | "faded" | "shattered";
      /**
       * A Comforting Lie
       */
      lie?: boolean;
    }[];
    /**
     * Background
     */
    background?: string;
    /**
     * Private background
     */
    private_background?: string;
    /**
     * Notes for the Referee
     */
    context?: string;
  };
}

export interface CheckInputs {
  action: {
    /**
     * Trait
     */
    trait: number;
    /**
     * Skill bonus
     */
    skill?: number;
    /**
     * Kind of Skill
     */
    skill_kind?: "smarts" | "proficiency" | "instinct";
    /**
     * Psyche
     */
    psyche?: number;
    /**
     * A power helps
     */
    power?: boolean;
  };
}
