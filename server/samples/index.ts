import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { createUser } from "../features/users/index.ts";
import { type Caller, execute, Problem, type Runtime } from "../runtime/index.ts";
import { story as bloodsuckers } from "./bloodsuckers/story.ts";
import { story as devilHunter } from "./devil-hunter/story.ts";
import { PEOPLE, type Person, Storyteller } from "./stage.ts";
import { story as vampireV5 } from "./vampire-v5/story.ts";

const STORIES = [devilHunter, vampireV5, bloodsuckers];

const DAY_MS = 86_400_000;
const STEP_MS = 4 * 60_000;
const DICE_SEED = 1;

interface Moment {
  at: number;
  run(): Promise<unknown>;
}

/** The same services, at a time that the stories set and with dice that fall alike every time. */
function inThePast(runtime: Runtime, clock: () => Date): Runtime {
  const random = xoroshiro128plus(DICE_SEED);
  const dice = {
    roll: (sides: number): number => uniformInt(random, 1, sides),
    seed: (): string => runtime.dice.seed(),
  };
  return { ...runtime, clock, dice };
}

/**
 * Plays a few weeks of each installed game that has a story, through the real actions. A step that
 * this community's rules refuse is left out, and its refusal returned.
 */
export async function loadSamples(present: Runtime, owner: Caller): Promise<string[]> {
  const now = present.clock().getTime();
  let time = now;
  const runtime = inThePast(present, () => new Date(time));
  const { games } = await runtime.rules.live(runtime.store.db);
  const people = new Map<Person, Caller>([["owner", owner]]);

  const moments = STORIES.filter((story) => games.some(({ id }) => id === story.game))
    .flatMap(({ game, days }): Moment[] => {
      const stage = new Storyteller(runtime, game, people);
      return days.flatMap(([daysAgo, ...steps]) =>
        steps.map((step, index) => ({
          at: now - daysAgo * DAY_MS - (steps.length - index) * STEP_MS,
          run: () => step(stage),
        })),
      );
    })
    .sort((one, other) => one.at - other.at);
  const arrivals = Object.entries(PEOPLE).map(([person, body]) => ({
    at: (moments[0]?.at ?? now) - DAY_MS,
    async run(): Promise<void> {
      const { answer } = await execute<Caller>(runtime, createUser, { caller: owner, body });
      people.set(person as Person, answer);
    },
  }));

  const refusals: string[] = [];
  for (const { at, run } of moments.length > 0 ? [...arrivals, ...moments] : []) {
    time = at;
    await run().catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
      refusals.push(error.message);
    });
  }
  if (refusals.length > 0) runtime.log.warn({ refusals }, "The rules refused some of the samples");
  return refusals;
}

// What the benchmark plays.
export {
  ATTACK_LABEL,
  AWARD,
  attackIn,
  CORRECTION,
  EDIT,
  GAME,
  QUESTION,
  REQUEST,
  RISK,
  SHEET_SECTION,
  sheetOf,
} from "./devil-hunter/bench.ts";
export { CONFLICT, POOL } from "./vampire-v5/bench.ts";
