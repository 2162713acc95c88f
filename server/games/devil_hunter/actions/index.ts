import {
  type Chance,
  type Command,
  type Option,
  readText,
  SEES_ALL,
  type Sight,
} from "../../../engine/encounters/index.ts";
import { type Game, RuleError } from "../../../engine/index.ts";
import { chancesToHit, describeAttack } from "../attack.ts";
import { type Fight, fighterOf, refuseField, type Scene } from "../fight.ts";
import { fallen } from "../fighter.ts";
import { offered, row } from "../rules.ts";
import type { Fighter } from "../state.ts";
import { useAbility } from "./ability.ts";
import {
  type Action,
  type ActionRow,
  type Attempt,
  awaitingDefense,
  takeAction,
  untimely,
} from "./action.ts";
import { defend, standingOrder, weaponAttack } from "./attacks.ts";
import { regenerate, remedy, stabilize } from "./remedies.ts";
import { assist, guard, move } from "./support.ts";

const ACTIONS = new Map<string, Action>([
  ["weapon_attack", weaponAttack],
  ["ability", useAbility],
  ["move", move],
  ["guard", guard],
  ["assist", assist],
  ["regenerate", regenerate],
  ["stabilize", stabilize],
  ["defend", defend],
  ["standing_order", standingOrder],
]);

/** How a defender answers. These cost nothing of their own, so the game has no rows for them. */
const ANSWERS: ActionRow[] = [
  { id: "defend", label: "Defend" },
  {
    id: "standing_order",
    label: "Standing order",
    description: "How attacks are met without waiting for you. Opponents do not see it.",
  },
];

function actionRows(game: Game): ActionRow[] {
  const playable = offered(game, "fight_actions").filter(
    ({ id, ends }) => ACTIONS.has(id) || ends?.length,
  );
  return [...playable, ...ANSWERS];
}

function blockOf(scene: Scene, action: Action, attempt: Attempt): string | null {
  const pointless = action.pointless?.(scene, attempt);
  if (pointless) return pointless;
  if (action.blocked) return action.blocked(scene, attempt);
  return untimely(scene, attempt.actor, attempt.rule.action) ?? awaitingDefense(scene);
}

export function blockedFor(scene: Scene, actor: Fighter, id: string): string | null {
  const rule = actionRows(scene.game).find((each) => each.id === id);
  if (!rule) return "There is no such action.";
  return blockOf(scene, ACTIONS.get(id) ?? remedy, { actor, rule, sees: SEES_ALL });
}

export function actorOptions(scene: Scene, actor: Fighter, sees: Sight): Option[] {
  const { game, state, nameOf } = scene;
  const hasTurn = state.current_id === actor.id && !fallen(game, actor);
  return actionRows(game).map((rule): Option => {
    const action = ACTIONS.get(rule.id) ?? remedy;
    const attempt = { actor, rule, sees };
    const blocked = blockOf(scene, action, attempt);
    const isIdle = blocked && (!hasTurn || action.pointless?.(scene, attempt));
    const option: Option = {
      action: rule.id,
      label: rule.label,
      description: rule.description ?? "",
      cost: rule.action ? row(game, "action_types", rule.action).label : null,
      form: action.form(scene, attempt),
      blocked,
      has_odds: action.aim !== undefined,
      prominence: isIdle ? "idle" : "normal",
    };
    if (action !== defend || blocked || !state.pending) return option;
    const description = `${readText(describeAttack(scene, state.pending), { sees, nameOf })}.`;
    return { ...option, description, prominence: "prompt" };
  });
}

export function oddsOf(scene: Scene, { actor_id, action, input }: Command, sees: Sight): Chance[] {
  const actor = fighterOf(scene, actor_id, "actor_id");
  const rule = actionRows(scene.game).find(({ id }) => id === action);
  const aim = rule && ACTIONS.get(action)?.aim?.(scene, { actor, rule, sees }, input);
  return aim ? chancesToHit(scene, aim, sees) : [];
}

export function act(fight: Fight, { actor_id, action: id, input }: Command): void {
  const actor = fighterOf(fight, actor_id, "actor_id");
  const rule = actionRows(fight.game).find((each) => each.id === id);
  if (!rule) refuseField("action", `There is no action "${id}".`);
  const action = ACTIONS.get(id) ?? remedy;
  const attempt = { actor, rule, sees: SEES_ALL };
  const blocked = blockOf(fight, action, attempt);
  if (blocked) throw new RuleError(blocked);
  takeAction(fight, actor, rule.action);
  action.run(fight, attempt, input);
}
