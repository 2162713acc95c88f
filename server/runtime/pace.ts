import { setImmediate as nextTurn } from "node:timers/promises";

/** The longest that other requests wait, give or take one record. */
const TURN_MS = 10;

/** Lets other requests through a long pass. It goes by the clock, since formulas set the cost. */
export class Pace {
  #turnEnds = performance.now() + TURN_MS;

  get isDue(): boolean {
    return performance.now() >= this.#turnEnds;
  }

  async pause(): Promise<void> {
    await nextTurn();
    this.#turnEnds = performance.now() + TURN_MS;
  }
}
