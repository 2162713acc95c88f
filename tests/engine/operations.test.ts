import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  listOffers,
  orRefusal,
  RuleError,
  revertEdits,
  runOperation,
} from "../../server/engine/index.ts";
import { counter, guild, member } from "./fixture.ts";

const tool = { type: "choice", table: "tools" };
const game = guild({
  gates: {
    load: { rule: "sum(pack, tool => tool.weight) <= 20", message: "The pack is too heavy." },
  },
  endings: { spent: { label: "Spent", when: "vigour == 0", status: "retired" } },
  purchases: {
    stat: {
      label: "Stat",
      input: { target: { type: "choice", table: "stats" } },
      values: { level: "stats[input.target] + 1" },
      cost: { coin: "level * 2" },
      effects: [{ set: "stats[input.target]", value: "level" }],
      summary: "{input.target} to {level}",
    },
  },
  moves: {
    nap: { label: "Nap", effects: [{ add: "vigour", value: 2 }] },
    toil: { label: "Toil", effects: [{ add: "vigour", value: -5 }] },
    wither: { label: "Wither", effects: [{ set: "stats.arm", value: 1 }] },
    take: { label: "Take", input: { tool }, effects: [{ append: "pack", value: "input.tool" }] },
    drop: { label: "Drop", input: { tool }, effects: [{ remove: "pack", value: "input.tool" }] },
    empty: { label: "Empty", effects: [{ remove: "pack", where: "it.weight > 1" }] },
    learn: { label: "Learn", effects: [{ append: "tricks", value: { name: '"Juggle"' } }] },
    practise: {
      label: "Practise",
      input: { trick: { type: "entry", list: "tricks" } },
      effects: [{ add: "tricks[input.trick].level", value: 1 }],
    },
  },
});
const newId = counter();
const run = (state, id, input = {}, kind = "moves") =>
  runOperation(game, { ...state, kind, id, input, today: 0 }, { newId });
const played = (state, ...request) => ({ ...state, sheet: run(state, ...request).sheet });

describe("an operation", () => {
  it("gives its price, its summary and the new sheet, and leaves the old one alone", () => {
    const state = member(game);
    const result = run(state, "stat", { target: "arm" }, "purchases");
    expect([result.cost, result.summary, result.sheet.stats.arm]).toEqual([
      { coin: 8 },
      "Arm to 4",
      4,
    ]);
    expect(state).toEqual(member(game));
  });

  it("is offered for each target, with why one is locked", () => {
    const offers = listOffers(game, "purchases", {
      ...member(game),
      balances: { coin: 9 },
      today: 0,
    });
    expect(offers.map(({ target, cost, blocked }) => [target, cost, blocked])).toEqual([
      ["arm", { coin: 8 }, null],
      ["eye", { coin: 10 }, "This costs 10 Coin, and the character has 9."],
    ]);
  });

  it("cannot pass a field's bounds or a gate", () => {
    const strong = { ...member(game, { stats: { arm: 9, eye: 1 } }), balances: { coin: 99 } };
    expect(() => run(strong, "stat", { target: "arm" }, "purchases")).toThrow(
      "Arm cannot be above 9.",
    );
    const laden = played(member(game), "take", { tool: "anvil" });
    expect(() => run(laden, "take", { tool: "rope" })).toThrow("The pack is too heavy.");
  });

  it("still works on a sheet that breaks a gate already", () => {
    const state = member(game);
    const flagged = { ...state, sheet: { ...state.sheet, pack: ["anvil", "anvil", "anvil"] } };
    expect(run(flagged, "nap").sheet.vigour).toBe(5);
  });

  it("keeps a track within its size, also when the size shrinks", () => {
    const rested = played(played(member(game), "nap"), "nap");
    expect([rested.sheet.vigour, run(rested, "wither").sheet.vigour]).toEqual([6, 2]);
    expect(run(member(game), "toil")).toMatchObject({
      sheet: { vigour: 0 },
      ending: { id: "spent" },
    });
  });

  it("offers a retired row only to a character who has it", () => {
    const state = member(game);
    expect(() => run(state, "take", { tool: "sling" })).toThrow("not open to this character");
    const veteran = { ...state, sheet: { ...state.sheet, pack: ["sling"] } };
    expect(run(veteran, "drop", { tool: "sling" }).sheet.pack).toEqual([]);
  });
});

describe("taking edits back", () => {
  it("is a conflict where a later change built on them", () => {
    const rich = { ...member(game), balances: { coin: 99 } };
    const first = run(rich, "stat", { target: "arm" }, "purchases");
    const second = run({ ...rich, sheet: first.sheet }, "stat", { target: "arm" }, "purchases");
    expect(revertEdits(second.sheet, first.edits).conflicts).toEqual(first.edits);

    const learnt = run(rich, "learn");
    const practised = run({ ...rich, sheet: learnt.sheet }, "practise", {
      trick: learnt.sheet.tricks[0].id,
    });
    expect(revertEdits(practised.sheet, learnt.edits).conflicts).toEqual(learnt.edits);
  });

  it("leaves what has gone since", () => {
    const taken = run(member(game, { pack: [] }), "take", { tool: "rope" });
    const emptied = run({ balances: {}, sheet: taken.sheet }, "empty");
    expect(revertEdits(emptied.sheet, taken.edits)).toEqual({
      sheet: emptied.sheet,
      edits: [],
      conflicts: [],
    });
  });

  it("restores the sheet after any run of moves", () => {
    const step = fc.tuple(
      fc.constantFrom(...game.moves.map(({ id }) => id)),
      fc.constantFrom("rope", "anvil"),
    );
    const property = fc.property(fc.array(step, { maxLength: 15 }), (steps) => {
      let state = member(game);
      const edits = [];
      for (const [id, chosen] of steps) {
        const result = orRefusal(() =>
          run(state, id, { tool: chosen, trick: state.sheet.tricks[0]?.id }),
        );
        if (result instanceof RuleError) continue;
        state = { ...state, sheet: result.sheet };
        edits.push(...result.edits);
      }
      const reverted = revertEdits(state.sheet, JSON.parse(JSON.stringify(edits)));
      expect([reverted.sheet, reverted.conflicts]).toEqual([member(game).sheet, []]);
    });
    fc.assert(property, { seed: 11, numRuns: 300 });
  });
});
