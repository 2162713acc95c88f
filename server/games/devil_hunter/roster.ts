import {
  type Entrant,
  form,
  pick,
  type Words,
  withoutText,
} from "../../engine/encounters/index.ts";
import { fold } from "../../engine/fold.ts";
import {
  type Choice,
  deriveValues,
  type Game,
  RuleError,
  sheetFields,
} from "../../engine/index.ts";
import type { FormSchema } from "../../engine/rules/json-schema.ts";
import { type Fight, fighterOf, say } from "./fight.ts";
import { fallen } from "./fighter.ts";
import { rollFear, rollInitiative } from "./rolls.ts";
import { offered, requireSettings, row, rows } from "./rules.ts";
import { ASK, type Fighter, type Snapshot } from "./state.ts";
import { beginTurn } from "./turns.ts";

export const MODIFIER: FormSchema = { type: "integer", minimum: -100, maximum: 100 };

export function standingOrders(game: Game): Choice[] {
  return [...offered(game, "defenses"), { id: ASK, label: "Ask me each time" }];
}

export function joinForm(game: Game, staff: boolean): FormSchema {
  const description = "Those who type the same name are allies. Leave it empty to stand alone.";
  const everyone = {
    side: { type: "string", title: "Side", description, maxLength: 40 } satisfies FormSchema,
    band: pick("Range band", offered(game, "ranges"), "engaged"),
    standing_order: pick("When attacked", standingOrders(game), "passive"),
  };
  const managers = {
    initiative_modifier: { ...MODIFIER, title: "Initiative modifier" },
    pressure: {
      ...pick("Fear on sight", offered(game, "pressures")),
      description: "Its opponents make a fear check as it appears.",
    },
  };
  return form({}, staff ? { ...everyone, ...managers } : everyone);
}

interface JoinInput {
  side?: string;
  band?: string;
  standing_order?: string;
  initiative_modifier?: number;
  pressure?: string;
}

function enlist({ game, state }: Fight, entrant: Entrant): Fighter {
  const { id, npc, author } = entrant;
  const input: JoinInput = entrant.input;
  const derived = deriveValues(game, entrant);
  const figure = (name: string): number => {
    const value = derived[name];
    if (typeof value === "number") return value;
    throw new RuleError(`The sheet gives no "${name}", which a fight needs.`);
  };
  const sheet = withoutText(sheetFields(game), entrant.sheet) as Snapshot;
  const words = (text: string): Words => ({ text, author });
  const abilities = entrant.sheet.abilities as {
    id: string;
    name: string;
    custom_effect?: string;
  }[];
  const texts = abilities.map(({ id, name, custom_effect }) => [
    id,
    { name: words(name), ...(custom_effect && { effect: words(custom_effect) }) },
  ]);
  const side = input.side?.trim();
  const ally = state.fighters.find(
    (other) => side && other.side && fold(other.side.text) === fold(side),
  );
  return {
    id,
    npc,
    sheet,
    texts: Object.fromEntries(texts),
    arrived: { blood: sheet.blood, injury_ids: sheet.injuries.map((injury) => injury.id) },
    capacity: figure("wound_capacity"),
    felled_by: rows(game, "severities")
      .filter(({ incapacitates, dying }) => incapacitates ?? dying)
      .map((severity) => severity.id),
    max_stamina: figure("max_stamina"),
    max_blood: figure("max_blood"),
    stamina: figure("max_stamina"),
    team: ally?.team ?? id,
    side: ally?.side ?? (side ? words(side) : null),
    band: row(game, "ranges", input.band ?? "engaged").id,
    standing_order: input.standing_order ?? "passive",
    pressure: input.pressure ?? null,
    initiative_modifier: input.initiative_modifier ?? 0,
    initiative: null,
    used: {},
    overwhelm: 0,
    assist: 0,
    guard_id: null,
    provoked: null,
    conditions: [],
    modifiers: [],
    fate: null,
  };
}

/** Sorting is stable, so a full tie stays in the order of joining. */
function byInitiative(one: Fighter, other: Fighter): number {
  const agility = ({ sheet }: Fighter): number => sheet.stats.agi ?? 0;
  return (other.initiative ?? 0) - (one.initiative ?? 0) || agility(other) - agility(one);
}

function frighten(fight: Fight, source: Fighter, witnesses: Fighter[]): void {
  for (const witness of witnesses) {
    if (!source.pressure || witness.team === source.team) continue;
    if (fallen(fight.game, source) || fallen(fight.game, witness)) continue;
    rollFear(fight, witness, source.pressure, source);
  }
}

/** A latecomer takes its place in the order. If that has passed, it first acts next round. */
export function join(fight: Fight, entrant: Entrant): void {
  const { state } = fight;
  const fighter = enlist(fight, entrant);
  state.fighters.push(fighter);
  if (state.round === 0) return;
  rollInitiative(fight, fighter);
  state.fighters.sort(byInitiative);
  frighten(fight, fighter, state.fighters);
  for (const source of state.fighters) frighten(fight, source, [fighter]);
  if (state.current_id === null) beginTurn(fight, 0);
}

export function start(fight: Fight): void {
  const { fighters } = fight.state;
  if (fighters.length < 2) throw new RuleError("A fight needs at least two actors.");
  requireSettings(fight.game);
  for (const fighter of fighters) rollInitiative(fight, fighter);
  fighters.sort(byInitiative);
  for (const source of fighters) frighten(fight, source, fighters);
  beginTurn(fight, fighters.length);
}

/** No die is drawn for an attack that waits for its defense, so it can be called off. */
export function callOffAttack(fight: Fight, leavingIds: string[]): void {
  const { pending } = fight.state;
  const id = leavingIds.find(
    (each) => each === pending?.attacker_id || each === pending?.target_id,
  );
  if (!id) return;
  fight.state.pending = null;
  say(fight, "attack", ["With ", { actor_id: id }, " gone, the attack comes to nothing."]);
}

export function remove(fight: Fight, id: string): void {
  const { state } = fight;
  const fighter = fighterOf(fight, id, "actor_id");
  const place = state.fighters.indexOf(fighter);
  state.fighters.splice(place, 1);
  state.effects = state.effects.filter((effect) => effect.actor_id !== id);
  for (const other of state.fighters) {
    if (other.provoked?.by === id) other.provoked = null;
  }
  callOffAttack(fight, [id]);
  if (state.current_id === id) beginTurn(fight, place);
}
