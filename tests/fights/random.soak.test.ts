import { expect, test } from "vitest";
import { seededDice } from "../../server/compiler/trials/samples.ts";
import type { Command, Entrant, Setting } from "../../server/engine/encounters/index.ts";
import {
  applyEdit,
  type Dice,
  deriveValues,
  orRefusal,
  RuleError,
  rowsOf,
  type Value,
} from "../../server/engine/index.ts";
import { isOut } from "../../server/engine/procedure/conditions.ts";
import { frameOf } from "../../server/engine/procedure/frame.ts";
import * as procedure from "../../server/engine/procedure/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { attemptsOf } from "../../server/simulation/tactics.ts";
import type { Json } from "../support/client.ts";
import { soak } from "../support/soak.ts";
import { ability, entrant, game, STATS, settingAt } from "./table.ts";

const FIGHTS = soak({ short: 200, long: 2000 });
const STEPS = 24;

function oneOf<Item>(chance: Dice, items: readonly Item[]): Item {
  return items[chance.roll(items.length) - 1] as Item;
}

function anyRow(chance: Dice, table: string): string {
  return oneOf(chance, rowsOf(game, table)).id;
}

function anyEntrant(chance: Dice, id: string): Entrant {
  const conditions = rowsOf(game, "conditions").filter((row) => row.points);
  const power = () =>
    ability({
      kind: oneOf(chance, ["technique", "devil_power"]),
      action: anyRow(chance, "action_types"),
      range: anyRow(chance, "ranges"),
      impact: chance.roll(12),
      stamina: chance.roll(20),
      blood: chance.roll(8) - 1,
      conditions: [oneOf(chance, conditions).id],
    });
  const stats = Object.fromEntries(Object.keys(STATS).map((stat) => [stat, 14 + chance.roll(22)]));
  const sheet = {
    origin: "fiend",
    potency: 36,
    stats,
    weapons: [anyRow(chance, "weapons")],
    abilities: [power(), power()],
  };
  const input = {
    side: oneOf(chance, ["red", "blue", undefined]),
    band: oneOf(chance, ["engaged", "engaged", "close", "medium"]),
    standing_order: oneOf(chance, ["passive", "dodge", "parry", "ask"]),
  };
  return entrant(id, sheet, input, chance.roll(4) === 1);
}

function anyValue(chance: Dice, schema: FormSchema): Value {
  if (schema.enum) return schema.enum.length > 0 ? oneOf(chance, schema.enum) : undefined;
  if (schema.type === "integer") return chance.roll(41) - 21;
  if (schema.type !== "object") return schema.type === "boolean" ? chance.roll(2) === 1 : "Text";
  const fields = Object.entries(schema.properties ?? {});
  return Object.fromEntries(fields.map(([name, field]) => [name, anyValue(chance, field)]));
}

function isDead({ conditions }: procedure.State["actors"][number]): boolean {
  return conditions.some(({ kind }) => kind === "slain");
}

function faultsOf(state: procedure.State, setting: Setting): string[] {
  const stage = procedure.stageOf(state, setting);
  const anyoneStands = state.actors.some((actor) => !isOut(stage, actor));
  const isHeld = state.prompts.some(({ actor_id }) => actor_id);
  return state.actors.flatMap((actor) => {
    const { id, fields, sheet, used } = actor as Json;
    const { max_stamina, max_blood }: Json = deriveValues(game, actor);
    const faults = {
      stamina: !(fields.stamina >= 0 && fields.stamina <= max_stamina),
      blood: !(sheet.blood >= 0 && sheet.blood <= max_blood),
      "acted twice": Object.values<number>(used).some((count) => count > 1),
      "died below Lethal risk": isDead(actor) && !setting.risk.death,
      "holds the turn while fallen":
        state.current.includes(id) && anyoneStands && !isHeld && isOut(stage, actor),
    };
    return Object.entries(faults).flatMap(([fault, found]) => (found ? `${id}: ${fault}` : []));
  });
}

/** What the game's tactics would try next, so that fights get somewhere. */
function sensibleCommand(state: procedure.State, setting: Setting): Command | "advance" {
  const defender = state.prompts.find(({ actor_id }) => actor_id)?.actor_id;
  const defend = { action: "defend", input: { defense: "passive" }, author: null };
  if (defender) return { actor_id: defender, ...defend };
  const stage = procedure.stageOf(state, setting);
  const { tactics, opponent } = stage.rules.simulation;
  const [actor_id] = state.current;
  const value = actor_id && opponent?.run(frameOf(stage, actor_id));
  if (!value) return "advance";
  for (const { plan, input } of attemptsOf(
    tactics,
    frameOf(stage, actor_id, { opponent: { value } }),
  )) {
    const command = { actor_id, action: plan.action, input, author: null };
    const tried = orRefusal(() =>
      procedure.act(state, command, { ...setting, dice: seededDice(1) }),
    );
    if (!(tried instanceof RuleError)) return command;
  }
  return "advance";
}

/** Plays legal and illegal steps at random, and returns what went wrong. */
function brawl(seed: number, seen: Set<string>): string[] {
  const chance = seededDice(seed);
  let drawn = 0;
  const dice: Dice = {
    roll(sides) {
      drawn += 1;
      return chance.roll(sides);
    },
  };
  const play = { ...settingAt(anyRow(chance, "risks")), dice };
  const entrants = ["a", "b", "c", "d"]
    .slice(0, 1 + chance.roll(3))
    .map((id) => anyEntrant(chance, id));
  let state = entrants.reduce(
    (now, each) => procedure.join(now, each, play).state,
    procedure.emptyState(),
  );
  const turns = new Map<number, string[]>();
  const faults: string[] = [];

  function anyCommand(): Command | "advance" {
    const actor_id = oneOf(chance, [
      null,
      state.current[0] ?? null,
      state.current[0] ?? null,
      oneOf(chance, state.actors).id,
    ]);
    const options = procedure.options(state, actor_id, play);
    const open = options.filter(({ blocked }) => !blocked);
    const { action, form } = oneOf(chance, open.length > 0 && chance.roll(5) > 1 ? open : options);
    return { actor_id, action, input: anyValue(chance, form) as Command["input"], author: null };
  }

  function anyStep() {
    if (state.round === 0) return procedure.start(state, play);
    const whim = chance.roll(40);
    if (whim === 1 && state.actors.length > 1)
      return procedure.remove(state, oneOf(chance, state.actors).id, play);
    if (whim === 2) {
      entrants.push(anyEntrant(chance, `late${entrants.length}`));
      return procedure.join(state, entrants.at(-1) as Entrant, play);
    }
    const next = whim < 16 ? anyCommand() : sensibleCommand(state, play);
    if (next === "advance") return procedure.advance(state, state.current, play);
    const drawnBefore = drawn;
    const result = orRefusal(() => procedure.act(state, next, play));
    if (!(result instanceof RuleError)) {
      seen.add(next.action);
      return result;
    }
    if (whim >= 16) faults.push(`a sensible command was refused: ${result.message}`);
    if (drawn > drawnBefore) faults.push(`a refused ${next.action} drew a die`);
    return { state, log: [] };
  }

  for (let steps = 0; steps < STEPS; steps++) {
    const step = anyStep();
    state = step.state;
    faults.push(...faultsOf(state, play));
    for (const { kind, round, parts } of step.log) {
      seen.add(kind);
      if (kind === "turn")
        turns.set(round, [
          ...(turns.get(round) ?? []),
          (parts[0] as { actor_id: string }).actor_id,
        ]);
    }
  }

  const throughout = state.actors
    .filter((actor) => !actor.id.startsWith("late") && !isDead(actor))
    .map(({ id }) => id);
  for (let round = 1; round <= state.round; round++) {
    const had = turns.get(round) ?? [];
    if (new Set(had).size < had.length) faults.push(`someone had two turns in round ${round}`);
    const inOrder = had.filter((id) => throughout.includes(id)).join();
    const isRight =
      round < state.round ? inOrder === throughout.join() : throughout.join().startsWith(inOrder);
    if (!isRight) faults.push(`round ${round} went ${had}, not ${throughout}`);
  }

  for (const fighter of play.risk.injuries ? state.actors : []) {
    const character = entrants.find(({ id }) => id === fighter.id) as Entrant;
    const { edits } = procedure.writeBack(
      state,
      fighter.id,
      { character, today: 1, newId: () => "new" },
      play,
    );
    const sheet = edits.reduce(applyEdit, character.sheet);
    const harm = ({ blood, injuries }: Json) =>
      [blood, ...injuries.map(({ severity }: Json) => severity)].join();
    if (harm(sheet) !== harm(fighter.sheet))
      faults.push(`${fighter.id}'s sheet differs from the fight`);
  }
  return faults.map((fault) => `seed ${seed}: ${fault}`);
}

test(`${FIGHTS} random fights break no invariant`, { timeout: 120_000 }, () => {
  const seen = new Set<string>();
  expect(
    Array.from({ length: FIGHTS }, (_, seed) => brawl(seed, seen))
      .flat()
      .slice(0, 10),
  ).toEqual([]);
  const everything = [...Object.keys(game.encounters?.actions ?? {}), "defend", "death"];
  expect(everything.filter((each) => !seen.has(each))).toEqual([]);
});
