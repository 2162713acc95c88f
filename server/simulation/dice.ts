import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "../engine/index.ts";

/** Each call gives the next dice, which fall alike however many the earlier ones rolled. */
export function diceStreams(seed: number): () => Dice {
  const streams = xoroshiro128plus(seed);
  return () => {
    streams.jump();
    const random = streams.clone();
    return { roll: (faces) => uniformInt(random, 1, faces) };
  };
}
