import { form, pick, pickOne } from "../../../engine/encounters/index.ts";
import type { Values } from "../../../engine/index.ts";
import { type Aim, declare, refuseImpossible } from "../attack.ts";
import { setStamina } from "../conditions.ts";
import { fighterOf, named, nextId, refuseField, type Scene, say } from "../fight.ts";
import { offered, row } from "../rules.ts";
import { abilityName, abilitySecret } from "../secrets.ts";
import type { Ability, Fighter } from "../state.ts";
import {
  type Action,
  type Attempt,
  awaitingDefense,
  chosen,
  living,
  optionalText,
  takeAction,
  untimely,
} from "./action.ts";
import { locationField, targetChoices } from "./attacks.ts";

/** A heal or a shield is not rolled against anyone. */
export function isAttack(actor: Fighter, { id, impact, accuracy, conditions }: Ability): boolean {
  return !actor.texts[id]?.effect || impact > 0 || accuracy > 0 || conditions.length > 0;
}

export function unusable(scene: Scene, actor: Fighter, ability: Ability): string | null {
  const name = actor.texts[ability.id]?.name.text;
  const late = untimely(scene, actor, ability.action);
  if (late) return late;
  if (ability.action === "reaction" && !actor.provoked) {
    return `${name} answers an attack, and nobody has just attacked ${scene.nameOf(actor.id)}.`;
  }
  if (ability.stamina > actor.stamina) {
    return `${name} costs ${ability.stamina} Stamina, and only ${actor.stamina} is left.`;
  }
  if (ability.blood > actor.sheet.blood) {
    return `${name} costs ${ability.blood} Blood, and only ${actor.sheet.blood} is left.`;
  }
  return null;
}

/** An ability that staff keep from its owner is not the owner's to use. */
function known({ game }: Scene, { actor, sees }: Attempt): Ability[] {
  return actor.sheet.abilities.filter((ability) => sees(abilitySecret(game, actor, ability)));
}

function reasons(scene: Scene, attempt: Attempt): string[] {
  const all = known(scene, attempt).flatMap((each) => unusable(scene, attempt.actor, each) ?? []);
  return [...new Set(all)];
}

function describe({ game }: Scene, actor: Fighter, ability: Ability): string {
  const terms = [
    row(game, "action_types", ability.action).label,
    row(game, "ranges", ability.range).label,
    ability.stamina > 0 && `${ability.stamina} Stamina`,
    ability.blood > 0 && `${ability.blood} Blood`,
  ];
  return `${actor.texts[ability.id]?.name.text} (${terms.filter(Boolean).join(", ")})`;
}

function targetOf(scene: Scene, actor: Fighter, ability: Ability, input: Values): Fighter {
  const attacks = isAttack(actor, ability);
  if (input.target_id === undefined && attacks) refuseField("target_id", "Choose a target.");
  const target = fighterOf(scene, input.target_id ?? actor.id);
  const isAnswer = target.id === actor.provoked?.by || (target === actor && !attacks);
  if (ability.action === "reaction" && !isAnswer) {
    refuseField("target_id", `${scene.nameOf(target.id)} is not who just attacked.`);
  }
  return target;
}

interface Use {
  ability: Ability;
  target: Fighter;
  aim?: Aim;
}

function intendedUse(scene: Scene, attempt: Attempt, input: Values): Use {
  const { actor } = attempt;
  const ability = chosen(known(scene, attempt), input, "ability_id");
  const reason = unusable(scene, actor, ability);
  if (reason) refuseField("ability_id", reason);
  const target = targetOf(scene, actor, ability, input);
  if (!isAttack(actor, ability)) return { ability, target };
  const aim = {
    attacker_id: actor.id,
    target_id: target.id,
    ability_id: ability.id,
    location: optionalText(input, "location"),
    item: optionalText(input, "item"),
    stamina: actor.stamina,
  };
  refuseImpossible(scene, aim);
  return { ability, target, aim };
}

export const useAbility: Action = {
  pointless(scene, attempt) {
    const { actor } = attempt;
    const abilities = known(scene, attempt);
    if (abilities.length === 0) return `${scene.nameOf(actor.id)} has no abilities.`;
    const mayAnswer = actor.provoked && abilities.some(({ action }) => action === "reaction");
    return mayAnswer ? null : untimely(scene, actor, undefined);
  },
  blocked(scene, attempt) {
    const anyUsable = known(scene, attempt).some((each) => !unusable(scene, attempt.actor, each));
    return awaitingDefense(scene) ?? (anyUsable ? null : reasons(scene, attempt).join(" "));
  },
  form(scene, attempt) {
    const { actor } = attempt;
    const usable = known(scene, attempt).filter((each) => !unusable(scene, actor, each));
    const choices = usable.map((each) => ({ id: each.id, label: describe(scene, actor, each) }));
    const self = usable.some((each) => !isAttack(actor, each)) && living(scene).includes(actor);
    const targets = [
      ...targetChoices(scene, actor),
      ...(self ? [{ id: actor.id, label: `${scene.nameOf(actor.id)} (self)` }] : []),
    ];
    const items = offered(scene.game, "weapons").filter(({ id }) =>
      living(scene).some((other) => other !== actor && other.sheet.weapons.includes(id)),
    );
    const disarms = items.length > 0 && usable.some((each) => each.conditions.includes("disarmed"));
    const description = "If the target does not hold it, the first one that it holds.";
    return form(
      {
        ability_id: {
          ...pickOne("Ability", choices),
          description: reasons(scene, attempt).join(" "),
        },
      },
      {
        target_id: pickOne("Target", targets),
        location: locationField(scene),
        ...(disarms && { item: { ...pick("Item to knock away", items), description } }),
      },
    );
  },
  aim: (scene, attempt, input) => intendedUse(scene, attempt, input).aim,
  run(fight, attempt, input) {
    const { actor } = attempt;
    const { ability, target, aim } = intendedUse(fight, attempt, input);
    const name = abilityName(fight.game, actor, ability);
    takeAction(fight, actor, ability.action);
    if (ability.action === "reaction") actor.provoked = null;
    actor.sheet.blood -= ability.blood;
    if (aim) declare(fight, { id: nextId(fight), ...aim });
    if (actor.texts[ability.id]?.effect) {
      fight.state.effects.push({ id: nextId(fight), actor_id: actor.id, ability_id: ability.id });
      const on = target === actor ? [] : [" on ", named(target)];
      say(fight, "effect", [
        named(actor),
        " uses ",
        name,
        ...on,
        ". A manager will resolve its effect.",
      ]);
    }
    setStamina(fight, actor, actor.stamina - ability.stamina, ["using ", name]);
  },
};
