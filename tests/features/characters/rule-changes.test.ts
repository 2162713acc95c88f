import { afterAll, expect, it } from "vitest";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { act, createSample, historyOf, publishEdited, read, reason, SHEETS } from "./fixture.ts";

const app = await startApp();
afterAll(app.stop);
await syncFolder(app.runtime, RULES_FOLDER);
const owner = await app.user("owner");
const player = await app.user("player");
const hunter = await createSample(owner, player, "hunter");
const vampire = await createSample(owner, player, "vampire");

it("refuses rules that drop a row, a field or a game in use, naming the sheet", async () => {
  const row = await publishEdited(owner, [["weapons.yaml", /^ {2}machete:.*\n/m, ""]]);
  expect([row.status, row.body.message]).toEqual([
    422,
    expect.stringMatching(/Sample Hunter: .*"machete"/),
  ]);
  const field = await publishEdited(owner, [["vampire_v5/sheet.yaml", /^ {2}desire:.*\n/m, ""]]);
  expect(field.body.message).toContain("Sample Vampire: the field Desire is gone");
  const game = await publishEdited(owner, [], "vampire_v5");
  expect(game.body.message).toContain("Sample Vampire: the game");
  expect((await publishEdited(owner, [], "bloodsuckers")).status).toBe(200);
});

it("refuses rules that drop a currency that someone holds", async () => {
  await act(owner, vampire, "adjust", { currency: "xp", amount: 2, reason }).ok();
  const renamed = await publishEdited(owner, [
    ["vampire_v5/currencies.yaml", /^ {2}xp:/m, "  exp:"],
    ["vampire_v5/purchases.yaml", /\{ xp: /g, "{ exp: "],
    ["vampire_v5/outcomes.yaml", /\{ xp: /g, "{ exp: "],
    ["vampire_v5/examples.yaml", /\bxp:/g, "exp:"],
  ]);
  expect(renamed.body.message).toContain("Sample Vampire: the currency XP is gone");
});

it("flags a sheet that new rules forbid, which keeps working until it is corrected", async () => {
  const published = await publishEdited(owner, [
    ["breakthroughs.yaml", "stat_ceiling: 39", "stat_ceiling: 38"],
  ]);
  expect(published.body).toMatchObject({ flagged: 1 });
  expect(await owner.list("characters", { filter: { flagged: true } }).ok()).toMatchObject([
    { id: hunter.id, problems: [expect.stringContaining("AGI")] },
  ]);
  expect(await owner.get("/dashboard").ok()).toContainEqual(
    expect.objectContaining({ key: "flagged_sheets_devil_hunter", count: 1 }),
  );
  expect((await act(player, hunter, "buy", { purchase: "stat", target: "str" }).ok()).flagged).toBe(
    true,
  );
  const corrected = await act(owner, hunter, "correct", {
    correction: "correct_stat",
    stat: "agi",
    value: 38,
    reason,
  }).ok();
  expect(corrected.flagged).toBe(false);
});

it("refunds what was paid, and not today's price", async () => {
  await act(player, hunter, "buy", { purchase: "skill", target: "stealth" }).ok();
  const [entry] = await historyOf(player, hunter);
  expect(
    (
      await publishEdited(owner, [
        ["skill_tiers.yaml", "cost: 4", "cost: 5"],
        ["skill_tiers.yaml", "cost: 2", "cost: 1"],
      ])
    ).status,
  ).toBe(200);
  await owner.post(`/ledger/${entry.id}/reverse`, { reason }).ok();
  expect((await read(player, hunter)).balances.dp).toBe(7);
});

it("holds creating, reinstating and transferring to the limit of active characters", async () => {
  expect(
    (await publishEdited(owner, [["limits.yaml", "in a game,", "in a game, value: 1,"]])).status,
  ).toBe(200);
  expect((await owner.post("/characters", { ...SHEETS.fiend, owner_id: player.id })).status).toBe(
    409,
  );
  await act(owner, hunter, "retire", { reason }).ok();
  await createSample(owner, player, "fiend");
  expect((await act(owner, hunter, "reinstate", { reason })).status).toBe(409);
  const other = await createSample(owner, await app.user("player"), "fiend");
  expect((await act(owner, other, "transfer", { owner_id: player.id, reason })).status).toBe(409);
});
