import type { Command } from "../../engine/encounters/index.ts";
import type { Values } from "../../engine/index.ts";
import { isAttack, unusable } from "./actions/ability.ts";
import { blockedFor } from "./actions/index.ts";
import { bandsInReach } from "./actions/support.ts";
import { type Aim, objection, openDefenses } from "./attack.ts";
import { fighterOf, type Scene } from "./fight.ts";
import { fallen, has, usableWeapons } from "./fighter.ts";
import { bandsApart, position, row } from "./rules.ts";
import type { Ability, Fighter } from "./state.ts";

function command(actor: Fighter, action: string, input: Values = {}): Command {
  return { actor_id: actor.id, action, input, author: null };
}

function reaches(scene: Scene, actor: Fighter, target: Fighter, means: Partial<Aim>): boolean {
  const aim = { attacker_id: actor.id, target_id: target.id, stamina: actor.stamina, ...means };
  return objection(scene, aim) === null;
}

function highest<Item>(items: Item[], score: (item: Item) => number): Item | undefined {
  return items.toSorted((one, other) => score(other) - score(one))[0];
}

function strikeWithAbility(
  scene: Scene,
  actor: Fighter,
  target: Fighter,
  fits: (ability: Ability) => boolean,
): Command | undefined {
  const usable = actor.sheet.abilities.filter(
    (each) =>
      fits(each) &&
      isAttack(actor, each) &&
      !unusable(scene, actor, each) &&
      reaches(scene, actor, target, { ability_id: each.id }),
  );
  const best = highest(usable, ({ impact, accuracy }) => impact + accuracy);
  return best && command(actor, "ability", { ability_id: best.id, target_id: target.id });
}

function hardestFirst({ game }: Scene, actor: Fighter): string[] {
  function force(id: string): number {
    const { kind, impact = 0, power = 0 } = row(game, "weapons", id);
    const { stat } = row(game, "weapon_kinds", kind);
    return impact + power + ((stat && actor.sheet.stats[stat]) || 0);
  }
  return usableWeapons(game, actor).sort((one, other) => force(other) - force(one));
}

function approach(scene: Scene, actor: Fighter, target: Fighter): Command | undefined {
  const { game } = scene;
  const [weapon] = hardestFirst(scene, actor);
  const range = weapon ? position(game, row(game, "weapons", weapon).range) : 0;
  const distanceFrom = (band: string): number => bandsApart(game, band, target.band);
  if (distanceFrom(actor.band) <= range || blockedFor(scene, actor, "move")) return undefined;
  const band = highest(bandsInReach(scene, actor), ({ id }) => -distanceFrom(id));
  return band && command(actor, "move", { band: band.id });
}

function strikeWithWeapon(scene: Scene, actor: Fighter, target: Fighter): Command | undefined {
  if (blockedFor(scene, actor, "weapon_attack")) return undefined;
  const weapon = hardestFirst(scene, actor).find((id) =>
    reaches(scene, actor, target, { weapon: id }),
  );
  return weapon ? command(actor, "weapon_attack", { target_id: target.id, weapon }) : undefined;
}

function counterattack(scene: Scene): Command | undefined {
  for (const actor of scene.state.fighters) {
    const foe = actor.provoked && fighterOf(scene, actor.provoked.by);
    if (!foe || fallen(scene.game, foe)) continue;
    const strike = strikeWithAbility(scene, actor, foe, ({ action }) => action === "reaction");
    if (strike) return strike;
  }
  return undefined;
}

function getUp(scene: Scene, actor: Fighter): Command | undefined {
  if (!has(actor, "prone") && !has(actor, "disarmed")) return undefined;
  const action = ["recover_item", "stand"].find((id) => !blockedFor(scene, actor, id));
  return action ? command(actor, action) : undefined;
}

/** Gets up, closes on the nearest opponent and hits it as hard as it can. It helps nobody. */
export function suggest(scene: Scene): Command | "advance" {
  const { game, state } = scene;
  if (state.pending) {
    const defense = openDefenses(scene, state.pending).at(-1)?.id;
    return command(fighterOf(scene, state.pending.target_id), "defend", { defense });
  }
  const actor = fighterOf(scene, state.current_id);
  const foes = state.fighters.filter((other) => other.team !== actor.team && !fallen(game, other));
  const target = highest(foes, ({ band }) => -bandsApart(game, band, actor.band));
  if (!target) return "advance";
  return (
    counterattack(scene) ??
    getUp(scene, actor) ??
    approach(scene, actor, target) ??
    strikeWithAbility(scene, actor, target, ({ action }) => action !== "reaction") ??
    strikeWithWeapon(scene, actor, target) ??
    "advance"
  );
}
