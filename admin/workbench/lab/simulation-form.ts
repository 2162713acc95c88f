import {
  SIMULATION_LIMITS,
  USUAL_FIGHTS,
} from "../../../server/engine/encounters/simulation-limits.ts";
import type { FormSchema } from "../../../server/engine/rules/json-schema.ts";

interface SideAsked {
  character_ids?: string[];
  stat_blocks?: { id: string; count: number }[];
}

export interface Question {
  one?: SideAsked;
  other?: SideAsked;
  fights: number;
  seed: number;
}

const { members, fights, seed } = SIMULATION_LIMITS;

const CHARACTERS: FormSchema = {
  type: "array",
  title: "Characters",
  items: { type: "string", "x-resource": "characters" },
};

const STAT_BLOCKS: FormSchema = {
  type: "array",
  maxItems: members,
  items: {
    type: "object",
    required: ["id", "count"],
    properties: {
      id: { type: "string", title: "Stat block", "x-resource": "bestiary" },
      count: { type: "integer", title: "How many", minimum: 1, maximum: members, default: 1 },
    },
  },
};

export function formOf(withBestiary: boolean): FormSchema {
  function side(title: string): FormSchema {
    const stat_blocks = { ...STAT_BLOCKS, title: `${title}'s stat blocks` };
    const properties = { character_ids: CHARACTERS, ...(withBestiary && { stat_blocks }) };
    return { type: "object", title, properties };
  }
  return {
    type: "object",
    required: ["fights", "seed"],
    properties: {
      one: side("Side A"),
      other: side("Side B"),
      fights: {
        type: "integer",
        title: "Fights",
        minimum: 1,
        maximum: fights,
        default: USUAL_FIGHTS,
      },
      seed: { type: "integer", title: "Seed", minimum: 0, maximum: seed, default: 1 },
    },
  };
}

/** The server takes a stat block's id once for each that fights. */
export function sideSent({ character_ids = [], stat_blocks = [] }: SideAsked): object {
  const stat_block_ids = stat_blocks.flatMap(({ id, count }) => Array<string>(count).fill(id));
  return { character_ids, stat_block_ids };
}
