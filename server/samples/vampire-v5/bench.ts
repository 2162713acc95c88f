/** The largest pool whose odds the benchmark counts. */
export const POOL = {
  game: "vampire_v5",
  check: "test",
  input: { pool: 20, hunger: 5, difficulty: 8 },
};
