import type { Game } from "../../engine/index.ts";
import { row, rows } from "./rules.ts";
import type { Fighter } from "./state.ts";

export function has(fighter: Fighter, kind: string): boolean {
  return fighter.conditions.some((condition) => condition.kind === kind);
}

export function woundLoad(game: Game, { sheet }: Fighter): number {
  return sheet.injuries.reduce(
    (load, { severity }) => load + row(game, "severities", severity).load,
    0,
  );
}

/** Why it cannot act, or null while it can. */
export function fallen(game: Game, fighter: Fighter): string | null {
  if (fighter.fate === "dead") return "Dead";
  if (has(fighter, "dying")) return row(game, "conditions", "dying").label;
  const isFelled = fighter.sheet.injuries.some(({ severity }) =>
    fighter.felled_by?.includes(severity),
  );
  const isDown =
    isFelled || fighter.fate === "stable" || woundLoad(game, fighter) >= fighter.capacity;
  return isDown ? "Incapacitated" : null;
}

export function actionsLeft(game: Game, fighter: Fighter, type: string): number {
  return row(game, "action_types", type).per_round - (fighter.used[type] ?? 0);
}

export function spend(fighter: Fighter, type: string | undefined): void {
  if (type) fighter.used[type] = (fighter.used[type] ?? 0) + 1;
}

/** What it carries and has not dropped. */
export function heldWeapons(fighter: Fighter): string[] {
  const held = [...fighter.sheet.weapons];
  for (const { item } of fighter.conditions) {
    if (item && held.includes(item)) held.splice(held.indexOf(item), 1);
  }
  return held;
}

export function usableWeapons(game: Game, fighter: Fighter): string[] {
  const innate = rows(game, "weapons").filter((weapon) => weapon.innate && !weapon.retired);
  return [...new Set([...heldWeapons(fighter), ...innate.map(({ id }) => id)])];
}

/** Anyone may help anyone, unless both have named their sides and those differ. */
export function mayHelp(helper: Fighter, other: Fighter): boolean {
  return helper !== other && (helper.team === other.team || !helper.side || !other.side);
}
