// Format 1 stored Devil Hunter's fights in a shape of their own. This gives them the shape of every
// other encounter, under the names that compiler/formats/fight-files.json declares.

import type { Part, Words } from "../../../engine/encounters/index.ts";
import type { Game } from "../../../engine/format/game.ts";
import type { Values } from "../../../engine/values.ts";

interface Fighter {
  id: string;
  npc: boolean;
  sheet: Values & { blood: number; injuries: { id: string }[]; abilities: { id: string }[] };
  texts: Record<string, { name: Words; effect?: Words }>;
  arrived: { blood: number; injury_ids: string[] };
  stamina: number;
  team: string;
  side: Words | null;
  band: string;
  standing_order: string;
  pressure: string | null;
  initiative_modifier: number;
  initiative: number | null;
  used: Record<string, number>;
  overwhelm: number;
  assist: number;
  guard_id: string | null;
  provoked: { by: string; turn: number } | null;
  conditions: { kind: string; source_id?: string; severity?: string; item?: string }[];
  modifiers: { id: string; label: Words; roll: string; value: number; lasting: boolean }[];
  fate: "stable" | "dead" | null;
}

interface Attack {
  id: string;
  attacker_id: string;
  target_id: string;
  weapon?: string;
  ability_id?: string;
  location?: string;
  item?: string;
  stamina: number;
}

export interface Fight {
  round: number;
  turn: number;
  current_id: string | null;
  fighters: Fighter[];
  pending: Attack | null;
  effects: { id: string; actor_id: string; ability_id: string }[];
  last_id: number;
}

interface About {
  game: Game | undefined;
  /** By actor. */
  owners: Map<string, string | null>;
}

function abilitiesOf({ sheet, texts }: Fighter): { id: string }[] {
  return sheet.abilities.map((ability) => {
    const { name, effect } = texts[ability.id] ?? {};
    return { ...ability, name, custom_effect: effect };
  });
}

function conditionsOf(fighter: Fighter, { round, fighters }: Fight, { game }: About): object[] {
  const { id, guard_id, fate } = fighter;
  const applied = (kind: string, more: object): object => ({
    ...{ id: `${kind} ${id}`, kind, fields: {}, cause: ["a manager's ruling"], round, turn: 0 },
    ...more,
  });
  const afflictions = fighter.conditions.map(({ source_id, severity, item, ...rest }) => {
    const row = game?.rows.conditions?.find((each) => each.id === rest.kind);
    const source = fighters.find((each) => each.id === source_id)?.id;
    return {
      ...rest,
      source,
      key: row?.attack_on_source === undefined ? undefined : source_id,
      fields: { severity, item },
    };
  });
  return [
    ...afflictions,
    ...fighter.modifiers.map(({ id, value, ...fields }) =>
      applied("modifier", { id, fields: { ...fields, amount: value } }),
    ),
    ...(guard_id
      ? [
          applied("guarded", {
            source: guard_id,
            turns_left: 1,
            cause: [{ actor_id: guard_id }, "'s Guard"],
          }),
        ]
      : []),
    ...(fate ? [applied(fate === "dead" ? "slain" : "stable", {})] : []),
  ];
}

function actorOf(fighter: Fighter, fight: Fight, about: About): object {
  const {
    id,
    npc,
    arrived,
    side,
    provoked,
    used,
    stamina,
    band,
    standing_order,
    overwhelm,
    assist,
  } = fighter;
  const sheet = { ...fighter.sheet, abilities: abilitiesOf(fighter) };
  // An injury that has been healed left only its id, which is all that the write-back needs of it.
  const injuries = arrived.injury_ids.map(
    (each) => sheet.injuries.find((injury) => injury.id === each) ?? { id: each },
  );
  return {
    ...{
      id,
      npc,
      author: about.owners.get(id) ?? null,
      side: side && fighter.team,
      side_name: side ?? undefined,
    },
    ...{ sheet, joined: { ...sheet, blood: arrived.blood, injuries }, balances: {}, used },
    ...{ roll: null, intent: null, terms: {}, conditions: conditionsOf(fighter, fight, about) },
    fields: {
      ...{
        stamina,
        band,
        standing_order,
        overwhelm,
        assist,
        pressure: fighter.pressure ?? undefined,
      },
      initiative: fighter.initiative ?? 0,
      initiative_modifier: fighter.initiative_modifier,
      attacked_by: provoked?.by,
      attacked_in: provoked?.turn ?? 0,
    },
  };
}

function usedAbility(
  { fighters }: Fight,
  actor_id: string,
  id: string | undefined,
): { value?: object; name: Part; effect: Part } {
  const fighter = fighters.find((each) => each.id === actor_id);
  const ability =
    fighter && (abilitiesOf(fighter).find((each) => each.id === id) as Values | undefined);
  const secret = { actor_id, visibility: (ability?.visibility ?? "staff_only") as "staff_only" };
  const { name = "", effect = "" } = fighter?.texts[id ?? ""] ?? {};
  return {
    ...(ability && { value: { "@": actor_id, ...ability } }),
    name: { secret, parts: [{ strong: name }], otherwise: "a hidden ability" },
    effect: { secret, parts: [": ", effect], otherwise: "." },
  };
}

function defenseOf(attack: Attack, fight: Fight, { game }: About): object {
  const {
    id,
    attacker_id: me,
    target_id: target,
    weapon,
    location = "torso",
    item,
    stamina,
  } = attack;
  const ability = usedAbility(fight, me, attack.ability_id);
  const label = (table: string, row: string): string =>
    game?.rows[table]?.find((each) => each.id === row)?.label ?? row;
  const called_shot = location === "torso" ? undefined : location;
  const values = {
    "input.target": target,
    "input.weapon": weapon,
    "input.ability": ability.value,
    ...{
      "input.location": location,
      "input.item": item,
      target,
      stamina_before: stamina,
      called_shot,
    },
  };
  const means = [
    weapon ? label("weapons", weapon) : ability.name,
    called_shot ? ` (called shot: ${label("locations", location)})` : "",
  ];
  return {
    ...{ id, action: "defend", actor_id: target, me, cause: [{ actor_id: me }, "'s attack"] },
    about: [{ actor_id: me }, " attacks ", { actor_id: target }, " with ", ...means, "."],
    kept: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
  };
}

export function convertFight(fight: Fight, about: About): object {
  const { round, turn, current_id, fighters, pending } = fight;
  const ids = fighters.map(({ id }) => id);
  const rulings = fight.effects.map(({ id, actor_id: me, ability_id }) => {
    const { value, name, effect } = usedAbility(fight, me, ability_id);
    const kept = { "input.ability": { value } };
    return {
      id,
      action: "resolve_effect",
      actor_id: null,
      me,
      cause: [],
      kept,
      about: [{ actor_id: me }, " used ", name, effect],
    };
  });
  return {
    ...{
      round,
      turn,
      current: current_id ? [current_id] : [],
      done: ids.slice(0, Math.max(0, ids.indexOf(current_id ?? ""))),
    },
    actors: fighters.map((fighter) => actorOf(fighter, fight, about)),
    fields: { last_active_turn: 0 },
    prompts: [...(pending ? [defenseOf(pending, fight, about)] : []), ...rulings],
    ...{
      notes: [],
      rolled: false,
      wins: {},
      conclusion: null,
      decided: false,
      last_number: fight.last_id,
    },
  };
}
