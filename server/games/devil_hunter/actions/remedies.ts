import { form, pickOne } from "../../../engine/encounters/index.ts";
import type { Values } from "../../../engine/index.ts";
import { liftKinds } from "../conditions.ts";
import { named, type Scene, say } from "../fight.ts";
import { has } from "../fighter.ts";
import { heal, injuryLabel } from "../injuries.ts";
import { rollWithModifiers } from "../rolls.ts";
import { bandsApart, position, row } from "../rules.ts";
import type { Fighter, Injury } from "../state.ts";
import {
  type Action,
  type Attempt,
  actorChoices,
  awaitingDefense,
  chosen,
  living,
  untimely,
} from "./action.ts";

/** Those with a condition that the action ends. Only an action with a range helps others. */
function afflicted(scene: Scene, { actor, rule }: Attempt): Fighter[] {
  const candidates = rule.range ? living(scene) : [actor];
  return candidates.filter((other) => rule.ends?.some((kind) => has(other, kind)));
}

function patients(scene: Scene, attempt: Attempt): Fighter[] {
  const reach = position(scene.game, attempt.rule.range ?? "engaged");
  return afflicted(scene, attempt).filter(
    ({ band }) => bandsApart(scene.game, band, attempt.actor.band) <= reach,
  );
}

function patientOf(scene: Scene, attempt: Attempt, input: Values): Fighter {
  const target_id = input.target_id ?? attempt.actor.id;
  return chosen(patients(scene, attempt), { target_id }, "target_id");
}

/** Any row of `fight_actions` that only ends conditions, such as Stand. */
export const remedy: Action = {
  pointless: (scene, attempt) =>
    afflicted(scene, attempt).length > 0 ? null : `${attempt.rule.label} has nothing to end.`,
  blocked(scene, attempt) {
    const far = patients(scene, attempt).length > 0 ? null : "Nobody who needs it is within reach.";
    return untimely(scene, attempt.actor, attempt.rule.action) ?? awaitingDefense(scene) ?? far;
  },
  form(scene, attempt) {
    const target_id = pickOne("For", actorChoices(scene, patients(scene, attempt)));
    return form({}, attempt.rule.range ? { target_id } : {});
  },
  run(fight, attempt, input) {
    const { actor, rule } = attempt;
    const patient = patientOf(fight, attempt, input);
    const other = patient === actor ? [] : [" for ", named(patient)];
    say(fight, "support", [named(actor), ` takes the ${rule.label} action`, ...other, "."]);
    liftKinds(fight, patient, rule.ends ?? []);
  },
};

export const stabilize: Action = {
  ...remedy,
  run(fight, attempt, input) {
    const { actor, rule } = attempt;
    const patient = patientOf(fight, attempt, input);
    const check = rollWithModifiers(fight, actor, "stabilize");
    const outcome = { strong: check.result.outcome_label ?? "no outcome" };
    const parts = [named(actor), " tries to stabilize ", named(patient), ": ", outcome, "."];
    say(fight, "support", parts, check);
    if (check.result.outcome === "success") liftKinds(fight, patient, rule.ends ?? []);
  },
};

function priceOf({ game }: Scene, { severity }: Injury): number {
  return row(game, "severities", severity).blood ?? Number.POSITIVE_INFINITY;
}

function affordable(scene: Scene, { sheet }: Fighter): Injury[] {
  return sheet.injuries.filter((injury) => priceOf(scene, injury) <= sheet.blood);
}

export const regenerate: Action = {
  pointless({ nameOf }, { actor }) {
    if (actor.max_blood === 0) return `${nameOf(actor.id)} has no Blood.`;
    return actor.sheet.injuries.length > 0 ? null : `${nameOf(actor.id)} is unhurt.`;
  },
  blocked(scene, { actor, rule }) {
    const dear =
      "No injury can be healed with the Blood that is left. The worst need staff approval.";
    const short = affordable(scene, actor).length > 0 ? null : dear;
    return untimely(scene, actor, rule.action) ?? awaitingDefense(scene) ?? short;
  },
  form(scene, { actor }) {
    const choices = affordable(scene, actor).map((injury) => ({
      id: injury.id,
      label: `${injuryLabel(scene.game, injury)}, ${priceOf(scene, injury)} Blood`,
    }));
    return form({ injury_id: pickOne("Injury", choices) });
  },
  run(fight, { actor }, input) {
    const injury = chosen(affordable(fight, actor), input, "injury_id");
    actor.sheet.blood -= priceOf(fight, injury);
    const healed = { strong: injuryLabel(fight.game, injury) };
    say(fight, "recovery", [named(actor), " regenerates a ", healed, "."]);
    heal(fight, actor, injury);
  },
};
