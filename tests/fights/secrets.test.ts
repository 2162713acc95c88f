import { expect, test } from "vitest";
import { readsOf } from "../../server/engine/checks/redact.ts";
import { type Entrant, readCheck } from "../../server/engine/encounters/index.ts";
import { ability, entrant, game, OUTSIDER, Table } from "./table.ts";

/** All that someone who is not in the fight can read. */
function seenFromOutside(table: Table) {
  const checks = table.log
    .flatMap((entry) => entry.checks ?? [])
    .map((check) => readCheck(readsOf(game, check.result.check), check, OUTSIDER));
  return {
    sentences: table.sentences(OUTSIDER),
    checks,
    board: table.board(OUTSIDER),
    standing: table.standing(),
  };
}

function exchange(first: Entrant) {
  const table = new Table([first, entrant("b")]);
  table.act("a", "ability", { ability_id: "e1", target_id: "b" }, 7);
  const midTurn = table.board(OUTSIDER);
  table.advance().strike("b", "a", 8);
  table.act(null, "fear_check", { target_id: "a", pressure: "disturbing" }, 5);
  return { ...seenFromOutside(table), midTurn };
}

test("two hidden abilities with the same effect look the same", () => {
  const owning = (design: object) =>
    entrant("a", {
      origin: "fiend",
      potency: 36,
      abilities: [ability({ visibility: "owner_and_staff", conditions: ["prone"], ...design })],
    });
  const one = exchange(owning({ name: "Moon Fang", impact: 5, stamina: 3 }));
  const other = exchange(
    owning({
      name: "Red Tide",
      kind: "devil_power",
      range: "close",
      action: "minor",
      accuracy: 1,
      blood: 2,
    }),
  );
  expect(one).toEqual(other);
  expect(one.sentences).toContain(
    "a attacks b with a hidden ability: Clean hit, Severe injury (Torso).",
  );
});

test("two NPCs with different numbers and the same fortunes look the same", () => {
  const npc = (sheet: object, impact: number) =>
    entrant("a", { ...sheet, abilities: [ability({ impact })] }, {}, true);
  const one = exchange(npc({}, 5));
  const other = exchange(
    npc(
      {
        stats: { str: 27, agi: 26, tec: 26, dur: 24, end: 30, wil: 31 },
        armor: "reinforced_clothing",
      },
      6,
    ),
  );
  expect(one).toEqual(other);
});

test("a player's own arithmetic stays open against an NPC, but nothing that contains the NPC's", () => {
  const table = new Table([entrant("a"), entrant("z", {}, {}, true)]).strike("a", "z", 7);
  expect(table.roll(OUTSIDER)).toMatchObject({
    accuracy: 32,
    impact: 37,
    defense: undefined,
    margin: undefined,
    resistance: undefined,
    final_impact: undefined,
  });
});
