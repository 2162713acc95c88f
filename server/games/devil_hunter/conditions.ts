import type { Part } from "../../engine/encounters/index.ts";
import { type Fight, named, nextId, say } from "./fight.ts";
import { actionsLeft, has, heldWeapons, spend } from "./fighter.ts";
import { row, rows } from "./rules.ts";
import type { Condition, Fighter } from "./state.ts";

export type Origin = Pick<Condition, "cause" | "source_id" | "severity" | "item">;

/** A condition does not stack: it starts afresh. Fears differ by source, and Disarms by item. */
export function afflict(fight: Fight, fighter: Fighter, kind: string, origin: Origin): void {
  const { game, state } = fight;
  const rule = row(game, "conditions", kind);
  if (kind === "dying" && has(fighter, kind)) return;
  const item = kind === "disarmed" ? droppedItem(fighter, origin.item) : undefined;
  if (kind === "disarmed" && !item) {
    say(fight, "condition", [named(fighter), " holds nothing that could be dropped."]);
    return;
  }

  const earlier = fighter.conditions.find(
    (other) =>
      other.kind === kind &&
      !item &&
      (rule.attack_on_source === undefined || other.source_id === origin.source_id),
  );
  const severity = rule.injury && worse(fight, origin.severity ?? rule.injury, earlier?.severity);
  const timing = { round: state.round, turn: state.turn, turns_left: rule.rounds };
  const condition = { ...origin, ...timing, id: nextId(fight), kind, item, severity };
  fighter.conditions = [...fighter.conditions.filter((other) => other !== earlier), condition];

  const dropped = item ? ` and drops the ${row(game, "weapons", item).label}` : "";
  say(fight, "condition", [named(fighter), " is ", { strong: rule.label }, dropped, "."]);
  if (state.current_id === fighter.id) loseStunnedAction(fight, fighter);
}

function droppedItem(fighter: Fighter, wanted: string | undefined): string | undefined {
  const held = heldWeapons(fighter);
  return held.find((weapon) => weapon === wanted) ?? held[0];
}

function worse({ game }: Fight, severity: string, other = severity): string {
  const load = (id: string): number => row(game, "severities", id).load;
  return load(other) > load(severity) ? other : severity;
}

export function lift(fight: Fight, fighter: Fighter, condition: Condition): void {
  fighter.conditions = fighter.conditions.filter((other) => other !== condition);
  const { label } = row(fight.game, "conditions", condition.kind);
  const change = condition.item
    ? ` holds the ${row(fight.game, "weapons", condition.item).label} again.`
    : ` is no longer ${label}.`;
  say(fight, "recovery", [named(fighter), change]);
}

/** Lifts the oldest condition of each of these kinds. */
export function liftKinds(fight: Fight, fighter: Fighter, kinds: readonly string[]): void {
  for (const kind of kinds) {
    const condition = fighter.conditions.find((each) => each.kind === kind);
    if (condition) lift(fight, fighter, condition);
  }
}

/** Called in the fighter's own turn. With no Major action left, the loss waits for the next. */
export function loseStunnedAction(fight: Fight, fighter: Fighter): void {
  const { game } = fight;
  if (!has(fighter, "stunned") || actionsLeft(game, fighter, "major") <= 0) return;
  spend(fighter, "major");
  fighter.conditions = fighter.conditions.filter(({ kind }) => kind !== "stunned");
  const [stunned, major] = [row(game, "conditions", "stunned"), row(game, "action_types", "major")];
  say(fight, "condition", [
    named(fighter),
    ` loses a ${major.label} action to being ${stunned.label}.`,
  ]);
}

/** Sets Stamina, and with it the worst of the conditions that follow from how much is left. */
export function setStamina(fight: Fight, fighter: Fighter, stamina: number, cause: Part[]): void {
  fighter.stamina = stamina;
  const levels = rows(fight.game, "conditions").filter(
    (each) => each.stamina_percent !== undefined,
  );
  const due = levels.findLast(
    ({ stamina_percent = 0 }) => 100 * stamina <= stamina_percent * fighter.max_stamina,
  );
  if (due && has(fighter, due.id)) return;
  const kinds = levels.map(({ id }) => id);
  if (!due) {
    liftKinds(fight, fighter, kinds);
    return;
  }
  fighter.conditions = fighter.conditions.filter(({ kind }) => !kinds.includes(kind));
  afflict(fight, fighter, due.id, { cause });
}
