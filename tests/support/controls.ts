import { Duration, type DurationLike } from "luxon";
import { type Dice, secureDice, sha256 } from "../../server/runtime/index.ts";

/** Stands still until a test moves it. It starts on a Wednesday, at noon UTC. */
export class TestClock {
  #time = new Date("2030-01-16T12:00:00Z");

  now(): Date {
    return this.#time;
  }

  set(iso: string): void {
    this.#time = new Date(iso);
  }

  advance(duration: DurationLike): void {
    this.#time = new Date(this.#time.getTime() + Duration.fromDurationLike(duration).toMillis());
  }
}

/** Gives the queued faces in order, then random ones. Its seeds are the same in every run. */
export class TestDice implements Dice {
  readonly queued: number[] = [];
  #seeds = 0;

  queue(...faces: number[]): void {
    this.queued.push(...faces);
  }

  roll(sides: number): number {
    const face = this.queued.shift() ?? secureDice.roll(sides);
    if (face > sides) throw new Error(`A queued ${face} cannot come up on a d${sides}.`);
    return face;
  }

  seed(): string {
    this.#seeds += 1;
    return sha256(`seed ${this.#seeds}`);
  }
}
