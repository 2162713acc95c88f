import { type Command, form, type Option, type Sight } from "../../../engine/encounters/index.ts";
import { type Game, RuleError } from "../../../engine/index.ts";
import { awaitingDefense, living } from "../actions/action.ts";
import { type Fight, refuseField, type Scene } from "../fight.ts";
import { applyCondition, clearCondition, fearCheck, giveModifier } from "./conditions.ts";
import { addInjury, changeResource, healInjury, resolveEffect } from "./harm.ts";
import type { Tool } from "./tool.ts";

function toolsOf(game: Game): Tool[] {
  return [
    resolveEffect,
    fearCheck(game),
    giveModifier,
    applyCondition,
    clearCondition,
    addInjury,
    healInjury,
    changeResource,
  ];
}

function blockOf(scene: Scene, tool: Tool): string | null {
  return tool.duringAttack ? null : awaitingDefense(scene);
}

export function toolOptions(scene: Scene, sees: Sight): Option[] {
  return toolsOf(scene.game).map((tool) => {
    const fields = living(scene).length > 0 ? tool.form(scene, sees) : undefined;
    return {
      action: tool.id,
      label: tool.label,
      description: tool.description,
      cost: null,
      form: fields ?? form({}),
      blocked: fields ? blockOf(scene, tool) : "There is nothing to use this on.",
      prominence: fields ? "normal" : "idle",
      needs_reason: !tool.routine,
    };
  });
}

export function useTool(fight: Fight, command: Command): void {
  const tool = toolsOf(fight.game).find(({ id }) => id === command.action);
  if (!tool) refuseField("action", `There is no manager's tool "${command.action}".`);
  const blocked = blockOf(fight, tool);
  if (blocked) throw new RuleError(blocked);
  tool.run(fight, command);
}
