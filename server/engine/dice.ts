import { RuleError } from "./errors.ts";

export interface Dice {
  /** A face from 1 to `sides`. */
  roll(sides: number): number;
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
