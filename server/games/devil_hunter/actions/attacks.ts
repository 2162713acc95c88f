import { form, pick, pickOne } from "../../../engine/encounters/index.ts";
import type { Choice, Values } from "../../../engine/index.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import { type Aim, declare, openDefenses, refuseImpossible, resolve } from "../attack.ts";
import { fighterOf, named, nextId, type Scene, say, signed } from "../fight.ts";
import { fallen, usableWeapons } from "../fighter.ts";
import { standingOrders } from "../roster.ts";
import { bandsApart, offered, row, rows } from "../rules.ts";
import { ownSecret } from "../secrets.ts";
import type { Fighter } from "../state.ts";
import { type Action, type Attempt, chosen, living, optionalText } from "./action.ts";

export function targetChoices(scene: Scene, actor: Fighter): Choice[] {
  const { game, nameOf } = scene;
  return living(scene)
    .filter((other) => other !== actor)
    .map((other) => {
      const distance = rows(game, "ranges")[bandsApart(game, actor.band, other.band)]?.label;
      const notes = [distance, other.team === actor.team && "ally", fallen(game, other)];
      return { id: other.id, label: `${nameOf(other.id)} (${notes.filter(Boolean).join(", ")})` };
    });
}

export function locationField({ game }: Scene): FormSchema {
  const choices = offered(game, "locations").map(({ id, label, accuracy }) => ({
    id,
    label: accuracy === 0 ? label : `${label} (${signed(accuracy)})`,
  }));
  return pick("Aim at", choices, "torso");
}

function weaponsOf({ game }: Scene, actor: Fighter): Choice[] {
  return usableWeapons(game, actor).map((id) => row(game, "weapons", id));
}

function aimWeapon(scene: Scene, { actor }: Attempt, input: Values): Aim {
  const aim = {
    attacker_id: actor.id,
    target_id: fighterOf(scene, input.target_id).id,
    weapon: chosen(weaponsOf(scene, actor), input, "weapon").id,
    location: optionalText(input, "location"),
    stamina: actor.stamina,
  };
  refuseImpossible(scene, aim);
  return aim;
}

export const weaponAttack: Action = {
  pointless: (scene) => (living(scene).length > 1 ? null : "There is nobody to attack."),
  form(scene, { actor }) {
    const weapons = weaponsOf(scene, actor);
    return form(
      {
        target_id: pickOne("Target", targetChoices(scene, actor)),
        weapon: pick("Weapon", weapons, weapons[0]?.id),
      },
      { location: locationField(scene) },
    );
  },
  aim: aimWeapon,
  run(fight, attempt, input) {
    declare(fight, { ...aimWeapon(fight, attempt, input), id: nextId(fight) });
  },
};

export const defend: Action = {
  pointless: ({ state, nameOf }, { actor }) =>
    state.pending?.target_id === actor.id ? null : `No attack is waiting for ${nameOf(actor.id)}.`,
  blocked: () => null,
  form(scene) {
    const { game, state } = scene;
    const choices = (state.pending ? openDefenses(scene, state.pending) : []).map(
      ({ id, label, action }) => ({
        id,
        label: action ? `${label} (${row(game, "action_types", action).label})` : label,
      }),
    );
    return form({ defense: pick("Defense", choices) });
  },
  run(fight, _attempt, input) {
    const attack = fight.state.pending;
    if (attack) resolve(fight, attack, chosen(openDefenses(fight, attack), input, "defense").id);
  },
};

export const standingOrder: Action = {
  pointless: ({ nameOf }, { actor }) =>
    actor.fate === "dead" ? `${nameOf(actor.id)} is dead.` : null,
  blocked: () => null,
  form: ({ game }, { actor }) =>
    form({ defense: pick("When attacked", standingOrders(game), actor.standing_order) }),
  run(fight, { actor }, input) {
    const { id, label } = chosen(standingOrders(fight.game), input, "defense");
    actor.standing_order = id;
    const order = { secret: ownSecret(actor), parts: [`: ${label}`], otherwise: "" };
    say(fight, "order", [named(actor), " sets a standing order", order, "."]);
  },
};
