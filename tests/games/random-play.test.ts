import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { expect, test } from "vitest";
import { type Risk, risksOf } from "../../server/engine/encounters/index.ts";
import {
  applyEdit,
  findSheetViolations,
  orRefusal,
  RuleError,
  type Value,
} from "../../server/engine/index.ts";
import * as procedure from "../../server/engine/procedure/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import { MARROW } from "./bloodsuckers/cast.ts";
import { play } from "./play.ts";
import { BRUJAH } from "./vampire-v5/cast.ts";

const IDS = ["a", "b", "c"];
const STEPS = 150;

test.each([
  ["vampire_v5", BRUJAH],
  ["bloodsuckers", MARROW],
])("%s: random play refuses before it rolls, and leaves legal sheets", (gameId, application) => {
  const { game, create } = play(gameId);
  const character = create(application);
  const random = xoroshiro128plus(5);
  const oneOf = <Each>(list: Each[]) => list[uniformInt(random, 0, Math.max(0, list.length - 1))];
  let drawn = 0;
  const roll = (sides: number) => {
    drawn += 1;
    return uniformInt(random, 1, sides);
  };
  const setting = { game, risk: risksOf(game)[0] as Risk, nameOf: String, dice: { roll } };

  function answer(field: FormSchema): Value {
    if (field.enum) return oneOf(field.enum);
    if (field.type === "array") return [1];
    if (field.type === "string") return "Words";
    return field.type === "boolean" ? oneOf([true, false]) : uniformInt(random, 1, 3);
  }

  const done = new Set<string>();
  for (let bout = 0; bout < 4; bout++) {
    let state = procedure.emptyState();
    for (const id of IDS) {
      const entrant = { ...character, id, npc: id === "c", author: id, input: {} };
      state = procedure.join(state, entrant, setting).state;
    }
    state = procedure.start(state, setting).state;
    for (let step = 0; step < STEPS; step++) {
      const actor_id = oneOf([...IDS, null]) ?? null;
      const options = procedure.options(state, actor_id, setting);
      const open = options.filter(({ blocked, action }) => !blocked && action !== "conclude");
      const option = oneOf([...open, ...open.filter(({ prominence }) => prominence === "prompt")]);
      if (!option) continue;
      const { properties = {}, required = [] } = option.form;
      const given = Object.entries(properties).filter(
        ([name]) => required.includes(name) || oneOf([name === "target_id", true, false, false]),
      );
      const input = Object.fromEntries(given.map(([name, field]) => [name, answer(field)]));
      const command = { actor_id, action: option.action, input, author: "user" };
      const before = drawn;
      const result = orRefusal(() => procedure.act(state, command, setting));
      if (result instanceof RuleError) {
        expect(drawn, result.message).toBe(before);
        continue;
      }
      state = JSON.parse(JSON.stringify(result.state));
      done.add(option.action);
    }
    for (const id of IDS) {
      const departure = { character, today: 0, newId: () => `id ${drawn++}` };
      const { edits } = procedure.writeBack(state, id, departure, setting);
      const sheet = edits.reduce(applyEdit, character.sheet);
      expect(findSheetViolations(game, { ...character, sheet })).toEqual([]);
    }
  }
  expect(done.size).toBeGreaterThan(8);
});
