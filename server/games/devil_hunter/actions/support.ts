import { form, pickOne } from "../../../engine/encounters/index.ts";
import { named, type Scene, say, signed } from "../fight.ts";
import { fallen, mayHelp } from "../fighter.ts";
import { bandsApart, offered, type RowOf, row, setting } from "../rules.ts";
import type { Fighter } from "../state.ts";
import { type Action, actorChoices, awaitingDefense, chosen, living, untimely } from "./action.ts";

export function bandsInReach({ game }: Scene, actor: Fighter): RowOf<"ranges">[] {
  return offered(game, "ranges").filter(
    ({ id }) =>
      id !== actor.band && bandsApart(game, id, actor.band) <= setting(game, "move_bands"),
  );
}

export const move: Action = {
  pointless: (scene, { actor }) =>
    bandsInReach(scene, actor).length > 0 ? null : "There is no band to move to.",
  blocked(scene, { actor, rule }) {
    const held = actor.conditions
      .map(({ kind }) => row(scene.game, "conditions", kind))
      .find(({ id, pinned }) => pinned || id === "prone");
    const stuck = held ? `${scene.nameOf(actor.id)} is ${held.label}.` : null;
    return untimely(scene, actor, rule.action) ?? awaitingDefense(scene) ?? stuck;
  },
  form: (scene, { actor }) => form({ band: pickOne("To", bandsInReach(scene, actor)) }),
  run(fight, { actor }, input) {
    const band = chosen(bandsInReach(fight, actor), input, "band");
    actor.band = band.id;
    say(fight, "move", [named(actor), " moves to ", { strong: band.label }, "."]);
  },
};

function unguarded(scene: Scene, actor: Fighter): Fighter[] {
  return living(scene).filter((other) => mayHelp(actor, other) && other.guard_id === null);
}

export const guard: Action = {
  pointless: (scene, { actor }) =>
    unguarded(scene, actor).length > 0 ? null : "There is no ally who is not guarded already.",
  // An ally may step in while the defender is still choosing.
  blocked: (scene, { actor, rule }) => untimely(scene, actor, rule.action),
  form: (scene, { actor }) =>
    form({ target_id: pickOne("Ally", actorChoices(scene, unguarded(scene, actor))) }),
  run(fight, { actor }, input) {
    const ally = chosen(unguarded(fight, actor), input, "target_id");
    ally.guard_id = actor.id;
    const bonus = signed(setting(fight.game, "guard_bonus"));
    say(fight, "support", [
      named(actor),
      " guards ",
      named(ally),
      `: ${bonus} to the next defense.`,
    ]);
  },
};

function ableAllies(scene: Scene, actor: Fighter): Fighter[] {
  return living(scene).filter((other) => mayHelp(actor, other) && !fallen(scene.game, other));
}

export const assist: Action = {
  pointless: (scene, { actor }) =>
    ableAllies(scene, actor).length > 0 ? null : "There is no ally who can attack.",
  form: (scene, { actor }) =>
    form({ target_id: pickOne("Ally", actorChoices(scene, ableAllies(scene, actor))) }),
  run(fight, { actor }, input) {
    const { game } = fight;
    const ally = chosen(ableAllies(fight, actor), input, "target_id");
    ally.assist = Math.min(
      ally.assist + setting(game, "assist_bonus"),
      setting(game, "max_assist"),
    );
    const bonus = `, whose next attack is at ${signed(ally.assist)}.`;
    say(fight, "support", [named(actor), " assists ", named(ally), bonus]);
  },
};
