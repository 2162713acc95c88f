import { type DrawnDie, dieText, faceOf } from "../../engine/encounters/index.ts";
import type { Dice } from "../../engine/index.ts";
import { sha256 } from "../../runtime/index.ts";

export function seededFace(seed: string, number: number, sides: number): number {
  for (let attempt = 0; ; attempt++) {
    const face = faceOf(sha256(dieText(seed, number, attempt)), sides);
    if (face !== undefined) return face;
  }
}

/** Goes on from the dice that an encounter has drawn so far. */
export class EncounterDice implements Dice {
  /** Drawn, and not yet given to a log entry. */
  readonly unlogged: DrawnDie[] = [];

  constructor(
    private readonly seed: string,
    public drawn: number,
  ) {}

  roll(sides: number): number {
    this.drawn += 1;
    const face = seededFace(this.seed, this.drawn, sides);
    this.unlogged.push({ number: this.drawn, sides, face });
    return face;
  }
}
