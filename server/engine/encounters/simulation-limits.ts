export const SIMULATION_LIMITS = {
  fights: 10_000,
  sides: 4,
  members: 8,
  /** A fight that lasts longer is undecided. */
  rounds: 50,
  seconds: 600,
  seed: 2 ** 31 - 1,
} as const;

export const USUAL_FIGHTS = 1000;
