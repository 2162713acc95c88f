import { form, pick, pickOne, readText, type Sight } from "../../../engine/encounters/index.ts";
import type { Choice } from "../../../engine/index.ts";
import { chosen, living, optionalText } from "../actions/action.ts";
import { setStamina } from "../conditions.ts";
import { named, type Scene, say, signed } from "../fight.ts";
import { heal, injure, injuryLabel } from "../injuries.ts";
import { MODIFIER } from "../roster.ts";
import { offered } from "../rules.ts";
import { abilityName, ownSecret } from "../secrets.ts";
import type { Ability, Fighter, Injury } from "../state.ts";
import { RULING, type Tool, targetField, textField } from "./tool.ts";

export const addInjury: Tool = {
  id: "add_injury",
  label: "Add an injury",
  description: "For a fall, a trap or a custom effect.",
  form: (scene) =>
    form(
      {
        target_id: targetField(scene),
        severity: pick("Severity", offered(scene.game, "severities")),
      },
      { location: pick("Location", offered(scene.game, "locations")) },
    ),
  run(fight, { input }) {
    const target = chosen(living(fight), input, "target_id");
    const severity = chosen(offered(fight.game, "severities"), input, "severity").id;
    const wound = { severity, location: optionalText(input, "location") };
    say(fight, "injury", [
      named(target),
      " takes a ",
      { strong: injuryLabel(fight.game, wound) },
      ".",
    ]);
    injure(fight, target, wound, [RULING]);
  },
};

function injuries(scene: Scene): (Choice & { bearer: Fighter; injury: Injury })[] {
  return living(scene).flatMap((bearer) =>
    bearer.sheet.injuries.map((injury) => ({
      // Two NPCs from one stat block arrive with the same injuries.
      id: `${bearer.id}/${injury.id}`,
      label: `${scene.nameOf(bearer.id)}: ${injuryLabel(scene.game, injury)}`,
      bearer,
      injury,
    })),
  );
}

export const healInjury: Tool = {
  id: "heal_injury",
  label: "Heal an injury",
  description: "For a custom effect, or a regeneration that needs staff approval.",
  form(scene) {
    const choices = injuries(scene);
    return choices.length > 0 ? form({ injury_id: pickOne("Injury", choices) }) : undefined;
  },
  run(fight, { input }) {
    const { bearer, injury } = chosen(injuries(fight), input, "injury_id");
    const healed = { strong: injuryLabel(fight.game, injury) };
    say(fight, "recovery", [named(bearer), " is healed of a ", healed, "."]);
    heal(fight, bearer, injury);
  },
};

const RESOURCES: Choice[] = [
  { id: "stamina", label: "Stamina" },
  { id: "blood", label: "Blood" },
];

export const changeResource: Tool = {
  id: "change_resource",
  label: "Restore or drain",
  description: "Changes a resource, which stays between 0 and its maximum.",
  form: (scene) =>
    form({
      target_id: targetField(scene),
      resource: pick("Resource", RESOURCES),
      amount: { ...MODIFIER, title: "Change" },
    }),
  run(fight, { input }) {
    const target = chosen(living(fight), input, "target_id");
    const { id, label } = chosen(RESOURCES, input, "resource");
    const [before, max] =
      id === "blood"
        ? [target.sheet.blood, target.max_blood]
        : [target.stamina, target.max_stamina];
    const after = Math.min(max, Math.max(0, before + Number(input.amount)));
    const by = {
      secret: ownSecret(target),
      parts: [` by ${signed(after - before)}`],
      otherwise: "",
    };
    say(fight, "ruling", [named(target), `'s ${label} changes`, by, "."]);
    if (id === "blood") target.sheet.blood = after;
    else setStamina(fight, target, after, [RULING]);
  },
};

export function openEffects({ state }: Scene): { id: string; actor: Fighter; ability: Ability }[] {
  return state.effects.flatMap(({ id, actor_id, ability_id }) => {
    const actor = state.fighters.find((each) => each.id === actor_id);
    const ability = actor?.sheet.abilities.find((each) => each.id === ability_id);
    return actor && ability ? [{ id, actor, ability }] : [];
  });
}

function effectChoices(scene: Scene, sees: Sight): Choice[] {
  return openEffects(scene).map(({ id, actor, ability }) => {
    const parts = [named(actor), ": ", abilityName(scene.game, actor, ability)];
    return { id, label: readText(parts, { sees, nameOf: scene.nameOf }) };
  });
}

export const resolveEffect: Tool = {
  id: "resolve_effect",
  label: "Resolve a custom effect",
  description: "Tell everyone what it did. Make the changes themselves with the other tools.",
  routine: true,
  duringAttack: true,
  form(scene, sees) {
    const choices = effectChoices(scene, sees);
    if (choices.length === 0) return undefined;
    const outcome = { ...textField("What happens", 1000), "x-widget": "paragraph" as const };
    return form({ effect_id: pickOne("Effect", choices), outcome });
  },
  run(fight, { input, author }) {
    const { id, actor, ability } = chosen(openEffects(fight), input, "effect_id");
    fight.state.effects = fight.state.effects.filter((effect) => effect.id !== id);
    const name = abilityName(fight.game, actor, ability);
    const outcome = { text: String(input.outcome), author };
    say(fight, "ruling", [named(actor), "'s use of ", name, " takes effect: ", outcome]);
  },
};
