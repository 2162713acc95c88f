import { form, pick, pickOne } from "../../../engine/encounters/index.ts";
import type { Choice, Game } from "../../../engine/index.ts";
import { actorChoices, chosen, living, optionalText } from "../actions/action.ts";
import { afflict, lift } from "../conditions.ts";
import { fighterOf, named, nextId, refuseField, type Scene, say, signed } from "../fight.ts";
import { rollFear } from "../rolls.ts";
import { MODIFIER } from "../roster.ts";
import { offered, row } from "../rules.ts";
import type { Fighter, Roll } from "../state.ts";
import { RULING, type Tool, targetField, textField } from "./tool.ts";

const ROLLS: (Choice & { id: Roll })[] = [
  { id: "accuracy", label: "attack" },
  { id: "defense", label: "defense" },
  { id: "fear", label: "fear check" },
  { id: "stabilize", label: "try at stabilizing" },
];

export function rollName(roll: Roll): string {
  return ROLLS.find(({ id }) => id === roll)?.label ?? roll;
}

export function fearCheck(game: Game): Tool {
  const { id, label, description = "" } = row(game, "fight_actions", "fear_check");
  return {
    id,
    label,
    description,
    routine: true,
    form: (scene) =>
      form(
        { target_id: targetField(scene), pressure: pick("Pressure", offered(game, "pressures")) },
        { source_id: pick("Afraid of", actorChoices(scene, scene.state.fighters)) },
      ),
    run(fight, { input }) {
      const target = chosen(living(fight), input, "target_id");
      const source = input.source_id ? fighterOf(fight, input.source_id, "source_id") : undefined;
      if (source === target) refuseField("source_id", "An actor is not afraid of itself.");
      rollFear(fight, target, chosen(offered(game, "pressures"), input, "pressure").id, source);
    },
  };
}

export const giveModifier: Tool = {
  id: "modifier",
  label: "Give a modifier",
  description: "A bonus or penalty that everyone sees, under your label, in the arithmetic.",
  duringAttack: true,
  form: (scene) =>
    form(
      {
        target_id: targetField(scene),
        label: textField("Label", 60),
        amount: { ...MODIFIER, title: "Amount" },
        roll: pick("To its next", ROLLS, "accuracy"),
      },
      { lasting: { type: "boolean", title: "And every one after it" } },
    ),
  run(fight, { input, author }) {
    const target = chosen(living(fight), input, "target_id");
    const roll = chosen(ROLLS, input, "roll");
    const [value, lasting] = [Number(input.amount), input.lasting === true];
    if (value === 0) refuseField("amount", "A modifier of 0 would change nothing.");
    const label = { text: String(input.label).trim(), author };
    if (!label.text) refuseField("label", "Say what the modifier is for.");
    target.modifiers.push({ id: nextId(fight), label, roll: roll.id, value, lasting });
    const reach = ` to ${lasting ? "every" : "the next"} ${roll.label}: `;
    say(fight, "ruling", [named(target), " gets ", { strong: signed(value) }, reach, label, "."]);
  },
};

/** Conditions that follow from Stamina come and go with it alone. */
function isImposed(game: Game, kind: string): boolean {
  return row(game, "conditions", kind).stamina_percent === undefined;
}

function imposable(game: Game): Choice[] {
  return offered(game, "conditions").filter(({ id }) => isImposed(game, id));
}

export const applyCondition: Tool = {
  id: "apply_condition",
  label: "Apply a condition",
  description: "For hazards and custom effects.",
  form: (scene) =>
    form(
      { target_id: targetField(scene), condition: pick("Condition", imposable(scene.game)) },
      {
        source_id: pick("Source", actorChoices(scene, scene.state.fighters)),
        severity: pick("Injury each turn, if it causes one", offered(scene.game, "severities")),
      },
    ),
  run(fight, { input }) {
    const target = chosen(living(fight), input, "target_id");
    afflict(fight, target, chosen(imposable(fight.game), input, "condition").id, {
      cause: [RULING],
      source_id: optionalText(input, "source_id"),
      severity: optionalText(input, "severity"),
    });
  },
};

function clearable({ game, state, nameOf }: Scene): (Choice & { bearer: Fighter })[] {
  return state.fighters.flatMap((bearer) => {
    const conditions = bearer.conditions
      .filter(({ kind }) => isImposed(game, kind))
      .map(({ id, kind }) => ({ id, text: row(game, "conditions", kind).label }));
    const modifiers = bearer.modifiers.map(({ id, label }) => ({ id, text: label.text }));
    return [...conditions, ...modifiers].map(({ id, text }) => {
      return { id, bearer, label: `${nameOf(bearer.id)}: ${text}` };
    });
  });
}

export const clearCondition: Tool = {
  id: "clear_condition",
  label: "Clear a condition",
  description: "Ends a condition or a modifier at once.",
  duringAttack: true,
  form(scene) {
    const choices = clearable(scene);
    return choices.length > 0 ? form({ condition_id: pickOne("Condition", choices) }) : undefined;
  },
  run(fight, { input }) {
    const { id, bearer } = chosen(clearable(fight), input, "condition_id");
    const condition = bearer.conditions.find((each) => each.id === id);
    const modifier = bearer.modifiers.find((each) => each.id === id);
    if (condition) lift(fight, bearer, condition);
    if (!modifier) return;
    bearer.modifiers = bearer.modifiers.filter((each) => each !== modifier);
    say(fight, "ruling", [named(bearer), " loses the modifier ", modifier.label, "."]);
  },
};
