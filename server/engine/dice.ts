import { RuleError } from "./errors.ts";

export interface Dice {
  /** A face from 1 to `sides`. `group` names the check and the group that the die is for. */
  roll(sides: number, group?: string): number;
}

const WRITTEN_DICE = /^(?:(\d{0,3})d(\d{1,4})(?=$|[+-]))?([+-]?\d{1,6})?$/;

export const NOT_DICE = "must be dice such as 2d6+3, d8 or 4";

/** Reads dice as people write them. A plain number has no dice. */
export function readDice(
  text: string,
): { count: number; sides: number; bonus: number } | undefined {
  const [whole, count, sides, bonus = "0"] =
    WRITTEN_DICE.exec(
      text
        .toLowerCase()
        .replace("−", "-")
        .replace(/\s*([d+-])\s*/g, "$1")
        .trim(),
    ) ?? [];
  if (!whole || Number(sides) < 2) return undefined;
  return { count: sides ? Number(count || 1) : 0, sides: Number(sides ?? 2), bonus: Number(bonus) };
}

export interface GivenDice extends Dice {
  /** Refuses faces that the check did not use. */
  finish(): void;
}

/** Dice that show these faces, in order. */
export function givenDice(faces: readonly number[]): GivenDice {
  let used = 0;
  return {
    roll(sides: number): number {
      const face = faces[used++];
      if (face === undefined) {
        throw new RuleError(`This roll needs more dice than the ${faces.length} given.`);
      }
      if (!Number.isInteger(face) || face < 1 || face > sides) {
        throw new RuleError(`Die ${used} is a d${sides}, so it cannot show ${face}.`);
      }
      return face;
    },
    finish(): void {
      if (used < faces.length) {
        throw new RuleError(`This roll uses ${used} of the ${faces.length} dice given.`);
      }
    },
  };
}
