import type { Chance, LoggedCheck, Part, Sight } from "../../engine/encounters/index.ts";
import { MissingValue } from "../../engine/errors.ts";
import {
  exactOdds,
  orRefusal,
  RuleError,
  resultValues,
  runCheck,
  type Values,
} from "../../engine/index.ts";
import { afflict } from "./conditions.ts";
import { type Fight, fighterOf, named, refuseField, type Scene, say } from "./fight.ts";
import { actionsLeft, fallen, spend } from "./fighter.ts";
import { injure, injuryLabel } from "./injuries.ts";
import { itemized, modifiersTo, NO_OUTCOME, rollInFight, takeModifiers, totalOf } from "./rolls.ts";
import { bandsApart, offered, type RowOf, row, rows, setting } from "./rules.ts";
import { abilityName, abilityNumbersSecret, inputSecrets } from "./secrets.ts";
import { type Ability, ASK, type Attack, type Fighter } from "./state.ts";

export type Aim = Omit<Attack, "id">;

interface Parties {
  attacker: Fighter;
  target: Fighter;
  ability: Ability | undefined;
}

function partiesOf(scene: Scene, aim: Aim): Parties {
  const attacker = fighterOf(scene, aim.attacker_id);
  const ability = attacker.sheet.abilities.find(({ id }) => id === aim.ability_id);
  return { attacker, ability, target: fighterOf(scene, aim.target_id) };
}

function checkInput(scene: Scene, aim: Aim, defense: string): Values {
  const { game } = scene;
  const { attacker, target, ability } = partiesOf(scene, aim);
  const fears = attacker.conditions
    .filter(({ source_id }) => source_id === target.id)
    .map(({ kind }) => kind)
    .filter((kind) => row(game, "conditions", kind).attack_on_source !== undefined);
  const { stats, skills, potency } = attacker.sheet;
  return {
    attacker: { stats, skills, potency, stamina: aim.stamina, assist: attacker.assist, fears },
    defender: {
      stats: target.sheet.stats,
      skills: target.sheet.skills,
      armor: target.sheet.armor,
      stamina: target.stamina,
      overwhelm: target.overwhelm,
      guarded: target.guard_id !== null,
      conditions: [...new Set(target.conditions.map(({ kind }) => kind))],
    },
    weapon: aim.weapon,
    ability,
    location: aim.location,
    distance: rows(game, "ranges")[bandsApart(game, attacker.band, target.band)]?.id,
    defense,
    modifier: totalOf(modifiersTo(attacker, "accuracy")),
    defense_modifier: totalOf(modifiersTo(target, "defense")),
  };
}

function secretsOf(scene: Scene, aim: Aim): LoggedCheck["secrets"] {
  const { game } = scene;
  const { attacker, target, ability } = partiesOf(scene, aim);
  return [
    ...inputSecrets(game, attacker, "attacker"),
    ...inputSecrets(game, target, "defender"),
    ...(ability
      ? [{ input: "ability", secret: abilityNumbersSecret(game, attacker, ability) }]
      : []),
  ];
}

/** Why the check would refuse this attack and defense. Given no dice, it stops short of the roll. */
export function objection(scene: Scene, aim: Aim, defense = "passive"): string | null {
  const result = orRefusal(() => runCheck(scene.game, "attack", checkInput(scene, aim, defense)));
  return result instanceof RuleError && !(result instanceof MissingValue) ? result.message : null;
}

export function refuseImpossible(scene: Scene, aim: Aim): void {
  const { attacker, target } = partiesOf(scene, aim);
  if (target === attacker) refuseField("target_id", "An actor cannot attack itself.");
  if (target.fate === "dead") refuseField("target_id", `${scene.nameOf(target.id)} is dead.`);
  const message = objection(scene, aim);
  if (message) refuseField("target_id", message);
}

export function openDefenses(scene: Scene, aim: Aim): RowOf<"defenses">[] {
  const { game } = scene;
  const { target } = partiesOf(scene, aim);
  return offered(game, "defenses").filter(({ id, action }) => {
    if (id === "passive") return true;
    if (fallen(game, target) || (action && actionsLeft(game, target, action) <= 0)) return false;
    return objection(scene, aim, id) === null;
  });
}

/** Against each defense that is open, since the target's standing order is its secret. */
export function chancesToHit(scene: Scene, aim: Aim, sees: Sight): Chance[] {
  const { game } = scene;
  if (!secretsOf(scene, aim).every(({ secret }) => sees(secret))) return [];
  return openDefenses(scene, aim).map(({ id, label }) => {
    const outcomes = exactOdds(game, "attack", checkInput(scene, aim, id));
    const hits = outcomes.filter((each) => row(game, "hit_qualities", each.id).hits !== false);
    const chance = hits.reduce((total, each) => total + each.chance, 0);
    return { id, label: `To hit, against ${label}`, chance: Number(chance.toFixed(12)) };
  });
}

function means(scene: Scene, aim: Aim): Part {
  const { attacker, ability } = partiesOf(scene, aim);
  if (ability) return abilityName(scene.game, attacker, ability);
  return row(scene.game, "weapons", String(aim.weapon)).label;
}

/** "Aki attacks Denji with Sword, aimed at Head" */
export function describeAttack(scene: Scene, aim: Aim): Part[] {
  const { attacker, target } = partiesOf(scene, aim);
  const location = row(scene.game, "locations", aim.location ?? "torso");
  const aimed = location.id === "torso" ? "" : ` (called shot: ${location.label})`;
  return [named(attacker), " attacks ", named(target), " with ", means(scene, aim), aimed];
}

/** Resolves at once by the target's standing order, or waits for its choice. Costs are paid. */
export function declare(fight: Fight, attack: Attack): void {
  const { target } = partiesOf(fight, attack);
  const order = target.standing_order;
  const open = order === "passive" ? [] : openDefenses(fight, attack);
  if (order === ASK && open.length > 1) {
    fight.state.pending = attack;
    const asked = [". ", named(target), " chooses a defense."];
    say(fight, "declaration", [...describeAttack(fight, attack), ...asked]);
  } else {
    resolve(fight, attack, open.some(({ id }) => id === order) ? order : "passive");
  }
}

function roll(fight: Fight, attack: Attack, defense: string): LoggedCheck {
  const { attacker, target } = partiesOf(fight, attack);
  const result = rollInFight(fight, "attack", checkInput(fight, attack, defense));
  const toHit = takeModifiers(attacker, "accuracy");
  const toDefend = takeModifiers(target, "defense");
  return {
    result,
    secrets: secretsOf(fight, attack),
    itemized: [...itemized("accuracy", toHit), ...itemized("defense", toDefend)],
  };
}

export function resolve(fight: Fight, attack: Attack, defenseId: string): void {
  const { game, state } = fight;
  const { attacker, target, ability } = partiesOf(fight, attack);
  const defense = row(game, "defenses", defenseId);
  const check = roll(fight, attack, defense.id);

  state.pending = null;
  spend(target, defense.action);
  attacker.assist = 0;
  target.guard_id = null;
  target.conditions = target.conditions.filter(({ kind }) => kind !== "staggered");
  target.provoked = { by: attacker.id, turn: state.turn };
  if (defense.id === "passive") target.overwhelm += setting(game, "overwhelm_step");

  const { outcome } = check.result;
  const quality = outcome === null ? undefined : row(game, "hit_qualities", outcome);
  const against = defense.id === "passive" ? "" : ` against a ${defense.label}`;
  const opening = [...describeAttack(fight, attack), against, ": "];
  if (!quality || quality.hits === false) {
    say(fight, "attack", [...opening, { strong: quality?.label ?? NO_OUTCOME }, "."], check);
    return;
  }

  const severity = resultValues(check.result).injury as string | undefined;
  const wound = severity ? { severity, location: attack.location ?? "torso" } : undefined;
  const harm = wound ? [", ", { strong: injuryLabel(game, wound) }] : [", but no injury"];
  say(fight, "attack", [...opening, { strong: `${quality.label} hit` }, ...harm, "."], check);

  const cause = [named(attacker), "'s attack with ", means(fight, attack)];
  if (wound) injure(fight, target, wound, cause);
  for (const kind of ability?.conditions ?? []) {
    afflict(fight, target, kind, { cause, source_id: attacker.id, item: attack.item });
  }
}
