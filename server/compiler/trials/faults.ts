import { findGame, type Game } from "../../engine/index.ts";
import type { Fault } from "../diagnostic.ts";
import type { Folder } from "../folder.ts";
import { withSettings } from "../game/settings.ts";
import { SOURCE_LIMITS } from "../limits.ts";
import { quote } from "../wording.ts";
import type { WorkLeft } from "./samples.ts";
import { type Trial, trialsOf } from "./trials.ts";
import { type Failure, Watch } from "./watch.ts";

type Setting = Game["settings"][number];

/** Each is tried by compiling the game again. */
const MOST_SUSPECTS = 20;
const ROUNDING = "floor(), ceil() or round()";

/**
 * Finds amounts that are not whole or not in bounds, and divisions by a 0 in the rules. A formula
 * that only looks doubtful is not refused, since `n * (n + 1) / 2` is always whole and a `when` can
 * guard a division. It is played on made-up sheets, and refused if it really fails.
 */
export function findTrialFaults(folder: Folder, game: Game): Fault[] {
  const budget = { steps: SOURCE_LIMITS.trialSteps };
  const watch = new Watch(game, budget);
  if (watch.doubted.size === 0) return [];
  const culpritOf = culpritFinder(game, budget);
  const failed = new Set<string>();
  const faults = new Map<string, Fault>();
  for (const trial of allTrials(watch, budget)) {
    const failure = watch.try(trial);
    if (!failure || failed.has(identityOf(failure))) continue;
    failed.add(identityOf(failure));
    const fault = explain(folder, failure, culpritOf(failure, trial));
    if (!faults.has(fault.path.join())) faults.set(fault.path.join(), fault);
  }
  return [...faults.values()];
}

function* allTrials({ game, doubted }: Watch, budget: WorkLeft): Generator<Trial> {
  const kindIn = (rules: Game, id: string): Game => findGame({ games: [rules] }, id) as Game;
  for (const [id, entries] of doubted) {
    for (const trial of trialsOf(kindIn(game, id), entries, budget)) {
      yield (rules) => trial(kindIn(rules, id));
    }
  }
}

function identityOf(failure: Failure): string {
  return [failure.kind, failure.path, "cell" in failure && failure.cell].join();
}

/** The setting without which a trial would not have failed, if there is one. */
function culpritFinder(
  game: Game,
  budget: WorkLeft,
): (failure: Failure, trial: Trial) => Setting | undefined {
  const mended = new Map<string, Watch>();
  return (failure, trial) =>
    game.settings
      .filter(({ value }) => typeof value === "number" && isSuspect(failure, value))
      .find(({ id, value }) => {
        if (!mended.has(id) && mended.size < MOST_SUSPECTS) {
          const harmless = failure.kind === "fraction" ? Math.ceil(Number(value)) || 1 : 1;
          mended.set(id, new Watch(withSettings(game, new Map([[id, harmless]])), budget));
        }
        const watch = mended.get(id);
        if (!watch) return false;
        const again = watch.try(trial);
        return again === undefined || identityOf(again) !== identityOf(failure);
      });
}

function isSuspect(failure: Failure, value: number): boolean {
  if (failure.kind === "zero") return value === 0 && !failure.cell;
  return failure.kind === "fraction" ? !Number.isInteger(value) : value === failure.value;
}

function explain(folder: Folder, failure: Failure, setting: Setting | undefined): Fault {
  const place = folder.placeOf(failure);
  const path = setting ? ["settings", setting.id, "value"] : failure.path;
  if (failure.kind === "zero") {
    const name = failure.cell?.[2] ?? setting?.id;
    if (!name) return { path, message: "This formula divides by 0." };
    const message = `${quote(name)} cannot be 0, because ${place} divides by it.`;
    return { path: failure.cell ?? path, message };
  }

  const { noun, min, max } = failure.amount;
  const value = Number(failure.value.toPrecision(Number.isInteger(failure.value) ? 16 : 6));
  const subject = setting
    ? `With ${quote(setting.id)} at ${setting.value}, the ${noun} at ${place}`
    : `This ${noun}`;
  if (failure.kind === "bounds") {
    const bound = value < min ? `${min} or more` : `${max} or less`;
    return { path, message: `${subject} is ${value}, but it must be ${bound}.` };
  }
  const advice = setting ? `Change this setting, or round that formula with` : "Round it with";
  const message = `${subject} can come to ${value}, but it must be a whole number. ${advice} ${ROUNDING}.`;
  return { path, message };
}
