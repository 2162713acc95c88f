import { describe, expect, it } from "vitest";
import {
  derivedVisibility,
  diffValues,
  findSheetViolations,
  inspectCreation,
  sheetFields,
  UNKNOWN_ROW,
  visibleValues,
} from "../../server/engine/index.ts";
import { guild, member } from "./fixture.ts";

const game = guild({
  creation: {
    points: {
      label: "Points",
      spent: "sum(stats)",
      limit: 7,
      exact: true,
      field: "stats",
      message: "Spend 7.",
    },
    least: { each: "stats", rule: "it >= 2", field: "stats", message: "{key} is below 2." },
    grip: { rule: "stats.arm >= held.weight ?? 0", message: "Too heavy." },
  },
  derived: {
    reach: { label: "Reach", value: "stats.arm + stats.eye" },
    spare: { label: "Spare", value: "derived.reach - vigour" },
    tired: { label: "Tired", value: "vigour < 2", visibility: "public" },
    mood: { label: "Mood", value: 'if(derived.tired, "Low", "High")' },
    wealth: { label: "Wealth", value: "balances.coin" },
    craft: { label: "Craft", value: "count(tricks)" },
  },
});
const tricks = [
  { name: " Juggle ", motive: "Debt" },
  { name: "Vanish", shown: "owner_and_staff" },
];

describe("a new sheet", () => {
  it("gets its starts, defaults, ids and opening balances", () => {
    const { sheet, balances } = member(game, { tricks, vigour: 99 });
    expect([sheet.vigour, balances]).toEqual([3, { coin: 10 }]);
    expect(sheet.tricks[0]).toEqual({
      id: "id1",
      name: "Juggle",
      level: 1,
      shown: "public",
      motive: "Debt",
    });
  });

  it("is refused with every broken rule on its field", () => {
    const violations = [
      { rule: "points", field: "stats", message: "Spend 7." },
      { rule: "least", field: "stats.eye", message: "Eye is below 2." },
    ];
    expect(() => member(game, { stats: { arm: 3, eye: 1 } })).toThrow(
      expect.objectContaining({ violations }),
    );
  });

  it("shows its budgets while half filled in, and waits with the rules that need more", () => {
    const draft = inspectCreation(game, { stats: { eye: 4, arm: null } });
    expect(draft.budgets).toMatchObject([{ label: "Points", spent: 4, limit: 7 }]);
    expect(draft.violations.map(({ rule }) => rule)).toEqual(["points"]);
  });
});

describe("an older sheet", () => {
  it("names each row that the rules lack", () => {
    const state = member(game);
    const sheet = { ...state.sheet, pack: ["lute"], stats: { arm: 3, eye: 4, ear: 1 } };
    const found = findSheetViolations(game, { ...state, sheet });
    expect(found.map(({ rule, field }) => [rule, field])).toEqual([
      [UNKNOWN_ROW, "stats"],
      [UNKNOWN_ROW, "pack.0"],
    ]);
  });
});

describe("privacy", () => {
  const { sheet } = member(game, { tricks });
  const seenBy = (clearance) =>
    JSON.stringify(visibleValues(sheetFields(game), { ...sheet, stray: "Stray" }, clearance));

  it.each([
    ["public", ["Juggle"]],
    ["owner_and_staff", ["Juggle", "vigour", "Vanish"]],
    ["staff_only", ["Juggle", "vigour", "Vanish", "Debt"]],
  ])("shows %s only its part", (clearance, expected) => {
    const markers = ["Juggle", "vigour", "Vanish", "Debt", "Stray"];
    expect(markers.filter((marker) => seenBy(clearance).includes(marker))).toEqual(expected);
  });

  it("makes a derived value as private as what it reads, unless it says otherwise", () => {
    expect(
      Object.fromEntries(game.derived.map(({ id }) => [id, derivedVisibility(game, id)])),
    ).toEqual({
      reach: "public",
      spare: "owner_and_staff",
      tired: "public",
      mood: "public",
      wealth: "owner_and_staff",
      craft: "staff_only",
    });
  });

  it("labels each difference with who may see it", () => {
    const changed = {
      ...sheet,
      stats: { arm: 4, eye: 4 },
      pack: ["anvil"],
      tricks: [sheet.tricks[0], { ...sheet.tricks[1], level: 2 }],
    };
    const changes = diffValues(game, sheetFields(game), sheet, changed);
    expect(
      changes.map(({ label, before, after, visibility, personal }) => [
        label,
        before,
        after,
        visibility,
        personal,
      ]),
    ).toEqual([
      ["Stats: Arm", 3, 4, "public", false],
      ["Pack", "Rope", null, "public", false],
      ["Tricks: Level", "Vanish: 1", "Vanish: 2", "owner_and_staff", true],
    ]);
  });
});
