import { expect, test } from "vitest";
import { type Command, type Entrant, SEES_ALL } from "../../server/engine/encounters/index.ts";
import {
  applyEdit,
  type Dice,
  orRefusal,
  RuleError,
  rowsOf,
  type Value,
} from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { fallen } from "../../server/games/devil_hunter/fighter.ts";
import { devilHunter } from "../../server/games/devil_hunter/index.ts";
import type { State } from "../../server/games/devil_hunter/state.ts";
import { soak } from "../support/soak.ts";
import { ability, entrant, game, STATS, seededDice, settingAt } from "./table.ts";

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

function faultsOf(state: State, mayDie: boolean): string[] {
  const anyoneStands = state.fighters.some((fighter) => !fallen(game, fighter));
  return state.fighters.flatMap((fighter) => {
    const { stamina, max_stamina, sheet, max_blood, used, fate, id } = fighter;
    const faults = {
      stamina: stamina < 0 || stamina > max_stamina,
      blood: sheet.blood < 0 || sheet.blood > max_blood,
      "acted twice": Object.values(used).some((count) => count > 1),
      "died below Lethal risk": fate === "dead" && !mayDie,
      "holds the turn while fallen":
        state.current_id === id && anyoneStands && fallen(game, fighter),
    };
    return Object.entries(faults).flatMap(([fault, found]) => (found ? `${id}: ${fault}` : []));
  });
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
    (now, each) => devilHunter.join(now, each, play).state,
    devilHunter.open(game),
  );
  const turns = new Map<number, string[]>();
  const faults: string[] = [];

  function anyCommand(): Command | "advance" {
    const actor_id = oneOf(chance, [
      null,
      state.current_id,
      state.current_id,
      oneOf(chance, state.fighters).id,
    ]);
    const options = devilHunter.options(state, actor_id, SEES_ALL, play);
    const open = options.filter(({ blocked }) => !blocked);
    const { action, form } = oneOf(chance, open.length > 0 && chance.roll(5) > 1 ? open : options);
    return { actor_id, action, input: anyValue(chance, form) as Command["input"], author: null };
  }

  function anyStep() {
    if (state.round === 0) return devilHunter.start(state, play);
    const whim = chance.roll(40);
    if (whim === 1 && state.fighters.length > 1)
      return devilHunter.remove(state, oneOf(chance, state.fighters).id, play);
    if (whim === 2) {
      entrants.push(anyEntrant(chance, `late${entrants.length}`));
      return devilHunter.join(state, entrants.at(-1) as Entrant, play);
    }
    const next = whim < 16 ? anyCommand() : devilHunter.suggest(state, play);
    if (next === "advance") return devilHunter.advance(state, play);
    const drawnBefore = drawn;
    const result = orRefusal(() => devilHunter.act(state, next, play));
    if (!(result instanceof RuleError)) {
      seen.add(next.action);
      return result;
    }
    if (whim >= 16) faults.push(`its own suggestion was refused: ${result.message}`);
    if (drawn > drawnBefore) faults.push(`a refused ${next.action} drew a die`);
    return { state, log: [] };
  }

  for (let steps = 0; steps < STEPS; steps++) {
    const step = anyStep();
    state = step.state;
    faults.push(...faultsOf(state, play.risk.death === true));
    for (const { kind, round, parts } of step.log) {
      seen.add(kind);
      if (kind === "turn")
        turns.set(round, [
          ...(turns.get(round) ?? []),
          (parts[0] as { actor_id: string }).actor_id,
        ]);
    }
  }

  const throughout = state.fighters
    .filter(({ id, fate }) => !id.startsWith("late") && fate !== "dead")
    .map(({ id }) => id);
  for (let round = 1; round <= state.round; round++) {
    const had = turns.get(round) ?? [];
    if (new Set(had).size < had.length) faults.push(`someone had two turns in round ${round}`);
    const inOrder = had.filter((id) => throughout.includes(id)).join();
    const isRight =
      round < state.round ? inOrder === throughout.join() : throughout.join().startsWith(inOrder);
    if (!isRight) faults.push(`round ${round} went ${had}, not ${throughout}`);
  }

  for (const fighter of play.risk.injuries ? state.fighters : []) {
    const character = entrants.find(({ id }) => id === fighter.id) as Entrant;
    const { edits } = devilHunter.writeBack(
      state,
      fighter.id,
      { character, today: 1, newId: () => "new" },
      play,
    );
    const sheet = edits.reduce(applyEdit, character.sheet) as typeof fighter.sheet;
    const harm = ({ blood, injuries }: typeof sheet) =>
      [blood, ...injuries.map(({ severity }) => severity)].join();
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
  const everything = [...rowsOf(game, "fight_actions").map(({ id }) => id), "defend", "death"];
  expect(everything.filter((each) => !seen.has(each))).toEqual([]);
});
