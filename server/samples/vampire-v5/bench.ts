import { WREN } from "./cast.ts";

/** The largest pool whose odds the benchmark counts. */
export const POOL = {
  game: "vampire_v5",
  check: "test",
  input: { pool: 20, hunger: 5, difficulty: 8 },
};

/** An encounter, and the move in it whose odds take the longest to count: a pool of 28. */
export const CONFLICT = {
  game: POOL.game,
  risk: "ordinary",
  sheet: WREN,
  move: { action: "test", attribute: "strength", skill: "brawl", difficulty: 8 },
};
