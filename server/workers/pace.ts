import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import { RuleError } from "../engine/index.ts";

/** The first fights are slow, while the code warms up. */
const WARM_UP_SECONDS = 10;

/** Refuses a simulation as soon as it is clear that its time will run out. */
export function checkPace(done: number, fights: number, seconds: number): void {
  const affordable = Math.floor((done / seconds) * SIMULATION_LIMITS.seconds);
  if (seconds < WARM_UP_SECONDS || affordable >= fights) return;
  const minutes = SIMULATION_LIMITS.seconds / 60;
  throw new RuleError(
    `A simulation may take ${minutes} minutes, which is time for about ${affordable} of these fights. Ask for fewer.`,
  );
}
