import type { Dice } from "../dice.ts";
import { orRefusal, RuleError } from "../errors.ts";

/** Dice for a trial, which show the same end of every die. */
export const LOWEST_DICE: Dice = { roll: () => 1 };
export const HIGHEST_DICE: Dice = { roll: (sides) => sides };

/** What the rules called for after a die was drawn, and could not be done in full. */
export interface Held {
  text: string;
  /** What the text rests on, as an operation's formulas name it. */
  reads: string[];
}

/** Gives the work's answer. Where it may not refuse, it gives none, and notes why with `instead`. */
export type Fallible = <Result>(work: () => Result, instead: string) => Result | undefined;

export const MAY_REFUSE: Fallible = (work) => work();

/** Draws the dice of one operation. A drawn die is never taken back, so after the first nothing refuses. */
export class Roller implements Dice {
  readonly held: Held[] = [];

  /** `lastCall` is the last chance to refuse. Without it, a die has been drawn already. */
  constructor(
    private readonly dice: Dice,
    private lastCall?: (() => void) | undefined,
  ) {}

  get hasDrawn(): boolean {
    return !this.lastCall;
  }

  roll(sides: number, group?: string): number {
    this.lastCall?.();
    this.lastCall = undefined;
    return this.dice.roll(sides, group);
  }

  /** Attempts work that rests on these reads. */
  about(reads: Iterable<string>): Fallible {
    return (work, instead) => {
      const answer = orRefusal(work);
      if (!(answer instanceof RuleError)) return answer;
      if (!this.hasDrawn) throw answer;
      this.held.push({ text: `${answer.message} ${instead}`, reads: [...reads] });
      return undefined;
    };
  }
}
