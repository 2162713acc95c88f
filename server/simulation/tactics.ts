import type { TacticProgram } from "../engine/procedure/compile/simulation.ts";
import type { Frame } from "../engine/procedure/frame.ts";
import type { TriedAction } from "./fight.ts";

type Scored = TriedAction & { score: number };

function fitting(plan: TacticProgram, frame: Frame): Scored[] {
  const { each, when, score } = plan;
  const found: Scored[] = [];
  for (const entry of each?.list(frame) ?? [undefined]) {
    if (entry) each?.enter(entry);
    if (when.run(frame))
      found.push({ plan, input: plan.input(frame), score: Number(score?.run(frame) ?? 0) });
  }
  return found;
}

/** What the tactics call for, in the order in which to try it. A group stands where its first tactic does. */
export function* attemptsOf(tactics: TacticProgram[], frame: Frame): Generator<TriedAction> {
  for (const tactic of tactics) {
    const { group } = tactic;
    if (group && tactics.find((each) => each.group === group) !== tactic) continue;
    const found: Scored[] = [];
    for (const rival of tactics) {
      if (group ? rival.group === group : rival === tactic) found.push(...fitting(rival, frame));
    }
    if (found.length > 0) yield* found.sort((one, other) => other.score - one.score);
  }
}
