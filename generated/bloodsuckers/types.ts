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
   * Kept by those who have it, and offered to nobody.
   */
  retired?: boolean;
}

export interface Columns {
  traits: {};
  skill_kinds: {};
  spreads: {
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
    bonus: number;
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
    hit?: boolean;
    full?: boolean;
    clot?: boolean;
    advantage?: boolean;
  };
  memory_states: {
    fades_to?: "intact" | "faded" | "shattered";
    usable?: boolean;
  };
  downtime_options: {
    hunger?: number;
    wounds?: number;
  };
}

export type TraitsRow = Row & Columns["traits"];
export type SkillKindsRow = Row & Columns["skill_kinds"];
export type SpreadsRow = Row & Columns["spreads"];
export type TempersRow = Row & Columns["tempers"];
export type DegreesRow = Row & Columns["degrees"];
export type MemoryStatesRow = Row & Columns["memory_states"];
export type DowntimeOptionsRow = Row & Columns["downtime_options"];
