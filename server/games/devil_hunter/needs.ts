import type { CheckNeeds, Needs, TableNeeds } from "../../engine/format/needs.ts";
import type { Field, Fields, Game, Row } from "../../engine/index.ts";
import { offered, rows, SETTINGS } from "./rules.ts";

const NUMBER: Field = { type: "number" };
const ANY_NUMBER: Field = { type: "number", optional: true };
const ANY_FLAG: Field = { type: "flag", optional: true };

function choice(table: string, optional = false): Field {
  return { type: "choice", table, optional };
}

function records(fields: Fields): Field {
  return { type: "list", of: { type: "record", fields } };
}

const SHEET: Fields = {
  stats: { type: "map", table: "stats", of: ANY_NUMBER },
  blood: NUMBER,
  weapons: { type: "list", of: choice("weapons") },
  injuries: records({ severity: choice("severities"), location: choice("locations", true) }),
  abilities: records({
    name: { type: "text" },
    action: choice("action_types"),
    range: choice("ranges"),
    impact: NUMBER,
    accuracy: NUMBER,
    stamina: NUMBER,
    blood: NUMBER,
    conditions: { type: "list", of: choice("conditions") },
    custom_effect: { type: "text", optional: true },
    visibility: choice("visibilities", true),
  }),
};

/** The attack adds a weapon's impact and its power, so either will do. */
function missingForce({ kind, impact, power }: Row): string | undefined {
  if (impact !== undefined || power !== undefined) return undefined;
  if (kind === "melee") return "impact";
  return kind === "firearm" ? "power" : undefined;
}

function tables(game: Game): Record<string, TableNeeds> {
  const anyoneDies = rows(game, "severities").some(({ dying }) => dying);
  const anyoneIsStunned = rows(game, "conditions").some(({ id }) => id === "stunned");
  return {
    ranges: { rows: ["engaged"] },
    locations: { rows: ["torso"], columns: { accuracy: NUMBER } },
    defenses: { rows: ["passive"], columns: { action: choice("action_types", true) } },
    action_types: { rows: anyoneIsStunned ? ["major"] : [], columns: { per_round: NUMBER } },
    hit_qualities: { columns: { hits: ANY_FLAG } },
    severities: { columns: { load: NUMBER, blood: ANY_NUMBER, dying: ANY_FLAG } },
    fear_results: { optional: true, columns: { condition: choice("conditions", true) } },
    weapons: {
      columns: {
        kind: choice("weapon_kinds"),
        range: choice("ranges"),
        impact: ANY_NUMBER,
        power: ANY_NUMBER,
        innate: ANY_FLAG,
      },
      emptyCell: missingForce,
    },
    conditions: {
      rows: anyoneDies ? ["dying"] : [],
      columns: {
        rounds: ANY_NUMBER,
        pinned: ANY_FLAG,
        attack_on_source: ANY_NUMBER,
        stamina_percent: ANY_NUMBER,
        injury: choice("severities", true),
      },
    },
    fight_actions: {
      rows: ["fear_check"],
      columns: {
        action: choice("action_types", true),
        range: choice("ranges", true),
        ends: { type: "list", of: choice("conditions"), optional: true },
      },
    },
  };
}

function within(input: string, names: string[]): string[] {
  return names.map((name) => `${input}.${name}`);
}

const BODY = ["stats", "skills", "stamina"];
const ALONE = [...within("actor", BODY), "modifier"];

const ATTACK: CheckNeeds = {
  given: [
    ...within("attacker", [...BODY, "potency", "assist", "fears"]),
    ...within("defender", [...BODY, "armor", "overwhelm", "guarded", "conditions"]),
    ...["weapon", "ability", "location", "distance", "defense", "modifier", "defense_modifier"],
  ],
  results: { outcome: choice("hit_qualities"), injury: choice("severities") },
};

function checks(game: Game): Record<string, CheckNeeds> {
  const hasFear = offered(game, "pressures").length > 0;
  const canStabilize = offered(game, "fight_actions").some(({ id }) => id === "stabilize");
  const fear = { given: [...ALONE, "pressure"], results: { outcome: choice("fear_results") } };
  return {
    initiative: { given: ALONE, results: { total: NUMBER } },
    attack: ATTACK,
    ...(hasFear && { fear }),
    ...(canStabilize && { stabilize: { given: ALONE, outcomes: ["success"] } }),
  };
}

export function devilHunterNeeds(game: Game): Needs {
  return {
    settings: Object.fromEntries(SETTINGS.map((id) => [id, NUMBER])),
    sheet: SHEET,
    derived: { wound_capacity: NUMBER, max_stamina: NUMBER, max_blood: NUMBER },
    tables: tables(game),
    checks: checks(game),
  };
}
