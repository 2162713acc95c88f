import type { Sight } from "../../../engine/encounters/index.ts";
import type { Choice, Values } from "../../../engine/index.ts";
import type { FormSchema } from "../../../engine/rules/json-schema.ts";
import type { Aim } from "../attack.ts";
import { type Fight, refuseField, type Scene } from "../fight.ts";
import { actionsLeft, fallen, spend } from "../fighter.ts";
import { type RowOf, row } from "../rules.ts";
import type { Fighter } from "../state.ts";

export type ActionRow = Pick<
  RowOf<"fight_actions">,
  "id" | "label" | "description" | "action" | "range" | "ends"
>;

/** An actor about to do what one row of `fight_actions` describes. */
export interface Attempt {
  actor: Fighter;
  rule: ActionRow;
  sees: Sight;
}

export interface Action {
  /** Why it has no use for this actor just now, which keeps it off the screen. */
  pointless?(scene: Scene, attempt: Attempt): string | null;
  /** Why it cannot be done, in place of `untimely` for the row's own action type. */
  blocked?(scene: Scene, attempt: Attempt): string | null;
  form(scene: Scene, attempt: Attempt): FormSchema;
  /** The attack that this input would make, if any. It refuses one that cannot be made. */
  aim?(scene: Scene, attempt: Attempt, input: Values): Aim | undefined;
  /** The row's action type is already spent. */
  run(fight: Fight, attempt: Attempt, input: Values): void;
}

/** Why the actor cannot spend an action of this type now. A Reaction needs no turn. */
export function untimely(scene: Scene, actor: Fighter, type: string | undefined): string | null {
  const { game, state, nameOf } = scene;
  const name = nameOf(actor.id);
  const down = fallen(game, actor);
  if (down) return `${name} cannot act: ${down}.`;
  if (type !== "reaction" && state.current_id !== actor.id) return `It is not ${name}'s turn.`;
  if (type && actionsLeft(game, actor, type) <= 0) {
    return `${name} has no ${row(game, "action_types", type).label} action left.`;
  }
  return null;
}

export function awaitingDefense({ state, nameOf }: Scene): string | null {
  return state.pending && `${nameOf(state.pending.target_id)} must first choose a defense.`;
}

/** An attack from an earlier turn is no longer "just now" once the next turn is being played. */
export function takeAction({ state }: Fight, actor: Fighter, type: string | undefined): void {
  spend(actor, type);
  if (!type || type === "reaction") return;
  for (const fighter of state.fighters) {
    if (fighter.provoked && fighter.provoked.turn < state.turn) fighter.provoked = null;
  }
}

export function living({ state }: Scene): Fighter[] {
  return state.fighters.filter(({ fate }) => fate !== "dead");
}

export function actorChoices({ nameOf }: Scene, fighters: Fighter[]): Choice[] {
  return fighters.map(({ id }) => ({ id, label: nameOf(id) }));
}

/** The one that the input names, among those that were offered. */
export function chosen<Item extends { id: string }>(
  items: Item[],
  input: Values,
  field: string,
): Item {
  return (
    items.find(({ id }) => id === input[field]) ??
    refuseField(field, "That is not one of the choices.")
  );
}

export function optionalText(input: Values, field: string): string | undefined {
  const value = input[field];
  return typeof value === "string" ? value : undefined;
}
