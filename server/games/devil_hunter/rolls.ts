import type { LoggedCheck, Part } from "../../engine/encounters/index.ts";
import { type CheckResult, playCheck, resultValues, type Values } from "../../engine/index.ts";
import { afflict } from "./conditions.ts";
import { type Fight, named, say } from "./fight.ts";
import { row } from "./rules.ts";
import { inputSecrets, sheetSecret } from "./secrets.ts";
import type { Fighter, Modifier, Roll } from "./state.ts";

export const NO_OUTCOME = "no outcome";

export function modifiersTo(fighter: Fighter, roll: Roll): Modifier[] {
  return fighter.modifiers.filter((modifier) => modifier.roll === roll);
}

/** The modifiers that apply to this roll. Those that were for one roll are used up. */
export function takeModifiers(fighter: Fighter, roll: Roll): Modifier[] {
  const taken = modifiersTo(fighter, roll);
  fighter.modifiers = fighter.modifiers.filter((each) => each.lasting || !taken.includes(each));
  return taken;
}

export function totalOf(modifiers: Modifier[]): number {
  return modifiers.reduce((total, { value }) => total + value, 0);
}

export function itemized(
  figure: string,
  modifiers: Modifier[],
): NonNullable<LoggedCheck["itemized"]> {
  const items = modifiers.map(({ label, value }) => ({ label, value }));
  return items.length > 0 ? [{ figure, term: "modifier", items }] : [];
}

export function rollInFight(fight: Fight, check: string, input: Values): CheckResult {
  const { result, isWhole } = playCheck(fight.game, check, input, fight.dice);
  if (!isWhole) {
    const warning = `The rules cannot work out all of this ${result.label}. Its dice stand, and a manager rules on the rest.`;
    say(fight, "ruling", [warning]);
  }
  return result;
}

function rollAlone(fight: Fight, fighter: Fighter, check: string, input: Values): LoggedCheck {
  const { stats, skills } = fighter.sheet;
  const actor = { stats, skills, stamina: fighter.stamina };
  return {
    result: rollInFight(fight, check, { actor, ...input }),
    secrets: inputSecrets(fight.game, fighter, "actor"),
  };
}

export function rollWithModifiers(
  fight: Fight,
  fighter: Fighter,
  check: "fear" | "stabilize",
  input: Values = {},
): LoggedCheck {
  const modifiers = takeModifiers(fighter, check);
  const rolled = rollAlone(fight, fighter, check, { ...input, modifier: totalOf(modifiers) });
  return { ...rolled, itemized: itemized("total", modifiers) };
}

export function rollInitiative(fight: Fight, fighter: Fighter): void {
  const check = rollAlone(fight, fighter, "initiative", { modifier: fighter.initiative_modifier });
  fighter.initiative = Number(resultValues(check.result).total ?? 0);
  const total: Part = {
    secret: sheetSecret(fight.game, fighter, "stats", "skills"),
    parts: [": ", { strong: String(fighter.initiative) }],
    otherwise: "",
  };
  say(fight, "initiative", [named(fighter), ` rolls ${check.result.label}`, total, "."], check);
}

export function rollFear(fight: Fight, fighter: Fighter, pressure: string, source?: Fighter): void {
  const { game } = fight;
  const check = rollWithModifiers(fight, fighter, "fear", { pressure });
  const { outcome } = check.result;
  const result = outcome === null ? undefined : row(game, "fear_results", outcome);
  const from = source ? [" from ", named(source)] : [];
  const cause = [`a ${row(game, "pressures", pressure).label} ${check.result.label}`, ...from];
  say(
    fight,
    "fear",
    [named(fighter), " faces ", ...cause, ": ", { strong: result?.label ?? NO_OUTCOME }, "."],
    check,
  );
  if (result?.condition)
    afflict(fight, fighter, result.condition, { cause, source_id: source?.id });
}
