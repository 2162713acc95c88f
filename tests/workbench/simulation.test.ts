import { describe, expect, test } from "vitest";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import { npcFrom } from "../../server/engine/encounters/index.ts";
import { exactOdds, type Game, type Values } from "../../server/engine/index.ts";
import { readRuleFolder } from "../../server/rule-folder.ts";
import type { Rate } from "../../server/simulation/report.ts";
import { simulate } from "../../server/simulation/simulate.ts";
import { MARROW } from "../games/bloodsuckers/cast.ts";
import { BOUNCER, BRUJAH } from "../games/vampire-v5/cast.ts";
import { RULES_FOLDER } from "../support/app.ts";
import type { Json } from "../support/client.ts";

const files = await readRuleFolder(RULES_FOLDER);
type Edit = [file: string, from: string | RegExp, to: string];

function compiled(id: string, edits: Edit[]) {
  const own = files.filter(({ path }) => /^platform/.test(path) || path.includes(`/${id}/`));
  return compile(
    own.map(({ path, text }) => ({
      path,
      text: edits
        .filter(([name]) => path.endsWith(`/${name}.yaml`))
        .reduce((edited, [, from, to]) => edited.replace(from, to), text),
    })),
  );
}

function rules(id: string, ...edits: Edit[]): Game {
  const { ruleSet, diagnostics } = compiled(id, edits);
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  return ruleSet?.games[0] as Game;
}

/** Replaces all that the game says of simulation. */
const saying = (yaml: string): Edit => [
  "encounters",
  /\n {2}simulation:.*/s,
  `\n  simulation: ${yaml}\n`,
];

function fight(game: Game, casts: Values[][], fights: number, { seed = 1, npc = true } = {}): Json {
  const sides = casts.map((blocks) => ({
    name: "A side",
    members: blocks.map((block) => ({ name: String(block.name), npc, ...npcFrom(game, block) })),
  }));
  return simulate({ game, sides, fights, seed }, () => {});
}

function expectWithin({ low, high }: Rate, chance: number) {
  expect(chance).toBeGreaterThanOrEqual(low);
  expect(chance).toBeLessThanOrEqual(high);
}

const harmTo = ({ injuries }: Json) =>
  Object.fromEntries(injuries.map(({ label, per_fight }) => [label, per_fight]));

describe("with contests", () => {
  const v5 = (...edits: Edit[]) => rules("vampire_v5", ...edits);
  const game = v5();
  const gunman = { ...BOUNCER, skills: { firearms: 4 } };
  const weakling = { ...BOUNCER, skills: { firearms: 2 } };

  test("a mirror match is even, and the same seed plays the same fights", () => {
    const { sides, undecided, mean_rounds } = fight(game, [[gunman], [gunman]], 150);
    expectWithin(sides[0].wins, (1 - undecided.rate) / 2);
    expect(sides[0].members[0].out.count).toBe(sides[1].wins.count);
    expect(mean_rounds).toBeGreaterThan(2);
    const few = (seed) => fight(game, [[gunman], [gunman]], 5, { seed });
    expect(few(7)).toEqual(few(7));
    expect(few(7)).not.toEqual(few(8));
  });

  test.each([
    ["a larger pool", [gunman], [weakling]],
    ["numbers", [weakling, weakling, weakling], [weakling]],
  ])("the side with %s wins more", (_edge, strong, weak) => {
    expect(fight(game, [weak, strong], 30).sides[1].wins.low).toBeGreaterThan(0.5);
  });

  test("more Health makes for longer fights and more damage", () => {
    const tougher = v5(["settings", "Stamina, value: 3", "Stamina, value: 9"]);
    const [live, draft] = [game, tougher].map((each) => fight(each, [[weakling], [gunman]], 20));
    expect(draft.mean_rounds).toBeGreaterThan(1.5 * live.mean_rounds);
    const aggravated = ({ sides }) => harmTo(sides[0])["Health: Aggravated"];
    expect(aggravated(draft)).toBeGreaterThan(aggravated(live) + 4);
  });

  test("a fight to the first contest won agrees with the exact odds", () => {
    const sudden = v5(
      saying(
        "{ conclusion: victory, tactics: { punch: { with: { attribute: strength, source: blunt } } } }",
      ),
      ["encounters", "rounds: settings.conflict_turns", "rounds: 1"],
    );
    const atLeast = (pool: number, difficulty: number) =>
      difficulty === 0
        ? 1
        : exactOdds(sudden, "test", { pool, difficulty })
            .filter(({ id }) => id === "win" || id === "critical")
            .reduce((sum, { chance }) => sum + chance, 0);
    const beats = (pool: number, other: number) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8]
        .map(
          (score) => (atLeast(other, score) - atLeast(other, score + 1)) * atLeast(pool, score + 1),
        )
        .reduce((sum, chance) => sum + chance);
    const stronger = { ...BOUNCER, attributes: BRUJAH.attributes };
    const { sides, lengths } = fight(sudden, [[stronger], [BOUNCER]], 600);
    const decisive = beats(4, 3) + beats(3, 4);
    expectWithin(sides[0].wins, beats(4, 3) / decisive);
    expect(Math.abs(lengths[0] / 600 - decisive)).toBeLessThan(0.05);
  });

  test("a re-roll spends Willpower, and stops short of Impairing it", () => {
    const spent = (each: Game) => harmTo(fight(each, [[gunman], [gunman]], 10).sides[0]);
    expect(spent(game)["Willpower: Superficial"]).toBeGreaterThan(2);
    expect(spent(game)["Willpower: Superficial"]).toBeLessThanOrEqual(4);
    const keeping = v5(["encounters", "dice: it < settings.success_face", "dice: false"]);
    expect(spent(keeping)).not.toHaveProperty("Willpower: Superficial");
  });

  test("with no tactics, a fighter finds its best pool", () => {
    const best =
      "{ tactics: { best: { with: { attribute: strength, skill: brawl, source: blunt } } } }";
    const [plain, told] = ["{}", best].map((yaml) =>
      fight(v5(saying(yaml)), [[BRUJAH], [BOUNCER]], 5),
    );
    expect(plain).toEqual(told);
  });

  test("a character is granted what a tactic needs from staff, and the opponent's sheet is read", () => {
    const clawing = v5(
      saying(`{ tactics: {
        rend: { when: opponent.derived.health > derived.health, with: { attribute: wits, source: claws, modifier: 20 } },
        punch: { with: { attribute: wits, source: blunt } } } }`),
    );
    const giant = { ...BRUJAH, attributes: { ...BRUJAH.attributes, stamina: 5 } };
    const { sides, mean_rounds } = fight(clawing, [[BRUJAH], [giant]], 10, { npc: false });
    expect(sides[0].wins.rate).toBe(1);
    expect(harmTo(sides[1])).toEqual({ "Health: Aggravated": 8 });
    expect(mean_rounds).toBeLessThan(2);
  });

  test("what cannot be played is refused with what to change", () => {
    const duel = (tactic: string) => () =>
      fight(v5(saying(`{ tactics: { only: ${tactic} } }`)), [[gunman], [gunman]], 1);
    expect(duel("{ when: false, with: { attribute: wits, source: blunt } }")).toThrow(
      /^Sample bouncer .*No tactic fits.*encounters.yaml/,
    );
    expect(duel("{ with: { attribute: wits, source: blunt, push_through: true } }")).toThrow(
      /no Health penalty to ignore/,
    );
    expect(() => fight(game, [[gunman], [gunman], [gunman]], 1)).toThrow(/between 2 sides/);
  });
});

describe("without contests", () => {
  const scenes = (...edits: Edit[]) => rules("bloodsuckers", ...edits);
  const game = scenes();
  const brawler = {
    ...MARROW,
    traits: { body: 3, mind: 1, charm: 2 },
    skills: [1, 2].map((bonus) => ({ name: "Knack", kind: "instinct", bonus })),
  };

  test("a mirror match is even, among three sides too", () => {
    const { sides } = fight(game, [[MARROW], [MARROW], [MARROW]], 150);
    for (const { wins } of sides) expectWithin(wins, 1 / 3);
  });

  test("the stronger side wins more, and more Wounds make for longer fights", () => {
    const tougher = scenes(["settings", /(max_wounds:.*?value:) 4/s, "$1 8"]);
    const [live, draft] = [game, tougher].map((each) => fight(each, [[MARROW], [brawler]], 50));
    expect(live.sides[1].wins.low).toBeGreaterThan(0.5);
    expect(draft.mean_rounds).toBeGreaterThan(1.5 * live.mean_rounds);
  });

  test("a fight that one roll decides agrees with the exact odds", () => {
    const hit = (input: Values) =>
      1 - (exactOdds(game, "action", input).find(({ id }) => id === "failure")?.chance as number);
    const [weak, strong] = [hit({ trait: 1 }), hit({ trait: 3, skill: 2 })];
    const lastLegs = [MARROW, brawler].map((each) => [{ ...each, wounds: 3 }]);
    const { sides, lengths } = fight(game, lastLegs, 600);
    // Each goes first in half of the fights.
    expectWithin(sides[1].wins, (strong + 1 - weak) / 2);
    expect(lengths).toEqual([600]);
    expect(harmTo(sides[0])).toEqual({ Wounds: sides[1].wins.rate });
  });

  test("a goal wins the fight, counted from the sheet as it began", () => {
    const race = scenes(
      saying("{ goal: psyche == before.psyche + 3, tactics: { pray: { move: virtue } } }"),
    );
    const { sides, lengths } = fight(race, [[{ ...MARROW, psyche: 9 }], [MARROW]], 4);
    expect([sides[1].wins.rate, lengths]).toEqual([1, [0, 0, 4]]);
  });

  test("a fight that nobody ends is undecided", () => {
    const idle = scenes(saying("{ out: false, tactics: { pray: { when: false, move: virtue } } }"));
    expect(fight(idle, [[MARROW], [MARROW]], 2)).toMatchObject({
      undecided: { rate: 1 },
      mean_rounds: 50,
    });
  });

  test("a game with nothing to simulate says what to add", () => {
    const brawl =
      (...edits: Edit[]) =>
      () =>
        fight(scenes(...edits), [[MARROW], [MARROW]], 1);
    expect(brawl(saying("{}"))).toThrow(/no fights to simulate.*"contests".*"tactics"/);
    const endless: Edit = ["endings", /.*/s, "endings: {}"];
    expect(brawl(saying("{ tactics: { pray: { move: virtue } } }"), endless)).toThrow(
      /Nothing ends a fight/,
    );
  });

  test.each([
    ["move: action", "move: suffer", `no player's move in encounters called "suffer"`],
    ["        move: action\n", "", 'a tactic needs a "move"'],
    ["move: suffer, on: self", "move: vice, on: self", 'no staff move in encounters called "vice"'],
    ["when: roll.outcome.hit", "when: roll.outcome.hot", "hot"],
    ["out: derived.incapacitated", "out: opponent.wounds > 1", "opponent"],
  ])("check refuses %j as %j", (right, wrong, message) => {
    expect(compiled("bloodsuckers", [["encounters", right, wrong]]).diagnostics).toMatchObject([
      { message: expect.stringContaining(message) },
    ]);
  });
});
