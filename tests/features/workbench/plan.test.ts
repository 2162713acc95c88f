import { afterAll, expect, test } from "vitest";
import { design, HUMAN, stats } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import {
  DERIVED,
  type Edit,
  GATES,
  grantSecret,
  sentences,
  startDraft,
  WEAPONS,
} from "./drafting.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin");
const player = await app.user("player");
const game = "devil_hunter";

function create(name: string, sheet = {}) {
  return admin
    .post("/characters", { game, owner_id: player.id, sheet: { ...HUMAN, name, ...sheet } })
    .ok();
}
async function planOf(viewer, ...edits: Edit[]) {
  return viewer.get(`${(await startDraft(admin, ...edits)).at}/plan`).ok();
}
function gate(rule: string, message: string, each = ""): Edit {
  return [
    GATES,
    "gates:\n",
    `gates:\n  extra: { label: Extra, ${each} rule: '${rule}', message: "${message}" }\n`,
  ];
}

const strong = await create("Strong", { stats: stats({ str: 30, wil: 20 }), weapons: ["axe"] });
const secretive = await create("Secretive");
await grantSecret(player, admin, secretive.id, { name: "Moonfall", impact: 1 });
const waiting = await player
  .post("/applications", {
    game,
    kind: "character",
    data: { ...HUMAN, name: "Waiting", stats: stats({ str: 29, wil: 21 }) },
  })
  .ok();

test("a plan tells who breaks a rule, and publishing flags the very same sheets", async () => {
  const draft = await startDraft(admin, gate("stats.str <= 28", "STR {stats.str} is too high."));
  const { impact, refused, live_hash, hash } = await admin.get(`${draft.at}/plan`).ok();
  expect(refused).toBe(false);
  expect(impact).toMatchObject({ sheets_read: 2, moved_sheets: { total: 0 } });
  expect(impact.broken_sheets.items).toEqual([
    {
      verdict: "flag",
      message: "Strong: STR 30 is too high.",
      resource: "characters",
      record_id: strong.id,
    },
  ]);
  expect(impact.other_findings.items).toMatchObject([
    { record_id: waiting.id, message: expect.stringContaining("STR 29 is too high.") },
  ]);

  const flagged = () => admin.list("characters", { filter: { flagged: true } }).ok();
  expect(await flagged()).toEqual([]);
  await draft.publish();
  expect(await flagged()).toMatchObject([{ id: strong.id, problems: ["STR 30 is too high."] }]);
  const back = await admin.get(`/rule_versions/${live_hash}/plan`).ok();
  expect(sentences(back.changes)).toEqual(["Extra: removed"]);
  await admin
    .post(`/rule_versions/${live_hash}/roll_back`, { based_on: hash, reason: "Too strict" })
    .ok();
  expect(await flagged()).toEqual([]);
});

test("derived values are given before and after, with the examples that now fail", async () => {
  const plan = await planOf(
    admin.staffView,
    [DERIVED, "value: stats.end", "value: stats.end + 3"],
    [WEAPONS, "impact: 0", "impact: 5"],
  );
  const before = strong.derived.max_stamina;
  expect(plan.impact.moved_sheets.total).toBe(2);
  expect(plan.impact.moved_sheets.items).toContainEqual({
    character_id: strong.id,
    name: "Strong",
    values: [{ label: "Maximum Stamina", before: `${before}`, after: `${before + 3}` }],
  });
  expect(plan.failing_examples[0].message).toContain('"tie_grazes" fails');
});

test("dropping a row that is in use is refused, and retiring it is not", async () => {
  const dropped = await planOf(admin, [WEAPONS, "  axe: {", "  hatchet: {"]);
  expect(dropped.refused).toBe(true);
  expect(dropped.impact.broken_sheets.items).toMatchObject([
    { verdict: "veto", record_id: strong.id },
  ]);
  const retired = await planOf(admin, [WEAPONS, "label: Axe,", "label: Axe, retired: true,"]);
  expect([retired.refused, sentences(retired.changes)]).toEqual([false, ["Axe: retired"]]);
});

test("a refused publication does not quote a sheet that its publisher sees only part of", async () => {
  const armed = await create("Armed", { weapons: ["improvised_weapon"] });
  await grantSecret(player, admin, armed.id, { impact: 0 });
  const draft = await startDraft(admin, [WEAPONS, "  improvised_weapon: {", "  brick: {"]);
  expect((await draft.publish()).body.message).toMatch(
    /Armed: The details are shown in the staff view.$/,
  );
  expect((await draft.publish(admin.staffView)).body.message).toContain("improvised_weapon");
});

test("a draft's own messages and formulas show nothing that the viewer may not see", async () => {
  await player
    .post("/applications", {
      game,
      kind: "technique",
      character_id: secretive.id,
      data: design({ impact: 1 }),
    })
    .ok();
  const prying: Edit[] = [
    gate("it.impact == 0", "{it.name} is known.", "each: abilities,"),
    [
      DERIVED,
      "derived:\n",
      "derived:\n  pry: { label: Pry, visibility: public, value: 'sum(abilities, a => a.impact * 7777)' }\n",
    ],
  ];
  const { at } = await startDraft(admin, ...prying);
  const shown = async (viewer) => JSON.stringify((await viewer.get(`${at}/plan`).ok()).impact);
  expect(await shown(admin.staffView)).toMatch(/Moonfall.*"7777"/);
  expect(await shown(admin)).not.toMatch(/Moonfall|"7777"/);

  const roles = await startDraft(owner, [
    "platform/roles.yaml",
    "    label: Player\n    permissions:\n",
    "    label: Player\n    permissions:\n      - rules.edit\n",
  ]);
  expect((await roles.publish()).status).toBe(200);
  expect(await planOf(await app.user("player"), ...prying)).toMatchObject({ impact: null });
});
