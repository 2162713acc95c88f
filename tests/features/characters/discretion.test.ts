import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { editedRules } from "../../support/edited-rules.ts";
import { applyFor, decide, SWEEP } from "../applications/forms.ts";
import { act, createSample, historyOf, read, reason } from "./fixture.ts";

const SECRET = /Veiled|7319/;

const rules = await editedRules({
  "devil_hunter/sheet.yaml": (text) =>
    `${text}  doom: { type: number, label: Doom, default: 0, earned: true, visibility: staff_only }\n`,
  "devil_hunter/derived.yaml": (text) =>
    `${text}  first_ability: { label: First ability, value: 'first(abilities).name ?? "None"' }\n`,
  "devil_hunter/corrections.yaml": (text) => `${text}
  curse: { label: Curse, effects: [{ set: doom, value: 7319 }] }
`,
  "devil_hunter/purchases.yaml": (text) => `${text}
  pardon:
    label: Pardon
    requires:
      clean: { rule: doom == 0, message: "Doom stands at {doom}." }
    summary: Pardoned at {doom}
`,
  "devil_hunter/moves.yaml": (text) =>
    text
      .replace("modifier: input.modifier", "modifier: input.modifier + min(doom, 73)")
      .replace("check: {roll.total}", "check: {roll.total} under {doom}"),
});
const app = await startApp({ rules });
afterAll(app.stop);
const [admin, player] = [await app.user("admin"), await app.user("player")];

const correct = (character: { id: string }, body: object, by = admin.staffView) =>
  act(by, character, "correct", { reason, ...body });

async function withVeiledPower() {
  const fiend = await createSample(admin, player, "fiend");
  const design = { ...SWEEP, name: "Veiled", rank: "c" };
  await decide(admin, await applyFor(player, fiend, "devil_power", design).ok(), "approve").ok();
  const [{ id }] = (await read(player, fiend)).sheet.abilities;
  const revise = () => applyFor(player, fiend, "devil_power", { ...SWEEP, impact: 3, revises: id });
  const open = await revise().ok();
  const hide = { correction: "correct_ability_visibility", ability: id, visibility: "staff_only" };
  await correct(fiend, hide).ok();
  return { fiend, open, revise };
}

test("a gate names a staff-only ability only in the staff view", async () => {
  const { fiend } = await withVeiledPower();
  const weaken = { correction: "correct_potency", potency: 21 };
  const [told, untold] = [await correct(fiend, weaken), await correct(fiend, weaken, admin)];
  expect([told.status, untold.status]).toEqual([422, 422]);
  expect(told.body.message).toContain("Veiled is a rank C Devil Power");
  expect(untold.body.message).toBe("Something that only staff can see stands in the way.");
});

test("its owner cannot pick a staff-only entry, or read figures that come from one", async () => {
  const { fiend, open, revise } = await withVeiledPower();
  expect((await revise()).body.errors).toEqual({
    "data.revises": "That entry is not on the sheet.",
  });
  const path = `/applications/${open.id}`;
  expect((await admin.staffView.get(path).ok()).review.cost).toEqual({ dp: 1 });
  expect((await player.get(path).ok()).review).toMatchObject({ cost: null, figures: [] });
  expect((await read(admin.staffView, fiend)).derived.first_ability).toBe("Veiled");
  for (const part of ["", "/figures", "/offers"]) {
    expect(JSON.stringify(await read(player, fiend, part))).not.toMatch(SECRET);
  }
});

test("an offer, a refusal, a summary and a roll withhold a staff-only value", async () => {
  const hunter = await createSample(admin, player, "hunter");
  await correct(hunter, { correction: "curse" }).ok();
  const refused = await act(player, hunter, "buy", { purchase: "pardon" });
  expect(refused.status).toBe(422);
  const { roll_id } = await act(player, hunter, "move", {
    move: "skill_check",
    skill: "nerve",
  }).ok();

  for (const [by, sees] of [
    [player, false],
    [admin, false],
    [admin.staffView, true],
  ] as const) {
    const offers = await read(by, hunter, "/offers");
    const [latest] = await historyOf(by, hunter, "character_changes");
    const roll = await by.get(`/rolls/${roll_id}`).ok();
    const pardon = offers.purchases.find(({ id }: { id: string }) => id === "pardon");
    expect(pardon.blocked).toEqual(expect.any(String));
    expect(latest.roll.id).toBe(roll_id);
    for (const text of [pardon.blocked, pardon.summary, latest.summary, roll.summary]) {
      expect(SECRET.test(text)).toBe(sees);
    }
    expect(roll.checks[0].figures.length > 0).toBe(sees);
    expect(roll.checks[0].dice).toHaveLength(1);
  }
  expect(refused.text).not.toMatch(SECRET);
});

test("a rule that quotes no secret keeps its words on a sheet that has one", async () => {
  const hunter = await createSample(admin, player, "hunter");
  await correct(hunter, { correction: "curse" }).ok();
  const refused = await act(player, hunter, "buy", { purchase: "stat", target: "agi" });
  expect(refused.body.message).toBe("Raising AGI past 39 needs Breakthrough I.");
  await act(player, hunter, "buy", { purchase: "stat", target: "str" }).ok();
  expect((await historyOf(player, hunter))[0].summary).toBe("STR to 21");
});
