import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { unguard } from "../../support/tamper.ts";
import { startDraft } from "../workbench/drafting.ts";
import { act, createSample, historyOf, publishEdited, read, reason } from "./fixture.ts";

type Edit = Parameters<typeof publishEdited>[1][number];

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const shipped = (await owner.get("/me").ok()).rules_hash;

async function publish(...edits: Edit[]): Promise<Json> {
  const { status, body } = await publishEdited(owner, edits);
  expect([status, body.message]).toEqual([200, undefined]);
  return body;
}

async function rollBack(): Promise<void> {
  const based_on = (await owner.get("/me").ok()).rules_hash;
  await owner.post(`/rule_versions/${shipped}/roll_back`, { based_on, reason }).ok();
}

async function everyRow(): Promise<string> {
  const tables = TABLES.map(({ name }) =>
    untyped(app.store.db).selectFrom(name).selectAll().execute(),
  );
  return JSON.stringify(await Promise.all(tables));
}

test("a track that new rules shrink is named in the plan, kept in play and whole after a rollback", async () => {
  const player = await app.user("player");
  const vampire = await createSample(owner, player, "vampire", { name: "Sample Humane" });
  await act(owner, vampire, "adjust", { currency: "xp", amount: 9, reason }).ok();
  const settings = "games/vampire_v5/settings.yaml";
  const draft = await startDraft(owner, [settings, "Humanity, value: 10", "Humanity, value: 5"]);
  expect((await owner.get(`${draft.at}/plan`)).text).toMatch(/Sample Humane.*Humanity stands at 7/);
  expect((await draft.publish()).body).toMatchObject({ flagged: 1 });

  await player.put(`/characters/${vampire.id}`, { sheet: { desire: "Rest." } }).ok();
  await act(player, vampire, "buy", { purchase: "skill", target: "occult" }).ok();
  app.dice.queue(1);
  await act(player, vampire, "move", { move: "rouse" }).ok();
  expect((await read(player, vampire)).sheet).toMatchObject({ humanity: 7, hunger: 2 });
  await rollBack();
  expect(await read(player, vampire)).toMatchObject({ flagged: false, sheet: { humanity: 7 } });
});

test("a dropped staff-only currency stays hidden, and what touched it can be reversed", async () => {
  const currency: Edit = [
    "devil_hunter/currencies.yaml",
    /$/,
    "  heat: { label: Heat, visibility: staff_only }\n",
  ];
  const purchase: Edit = [
    "devil_hunter/purchases.yaml",
    /$/,
    "  lie_low: { label: Lie low, cost: { dp: 1, heat: 7731 } }\n",
  ];
  await publish(currency, purchase);
  const player = await app.user("player");
  const hunter = await createSample(owner, player, "hunter");
  const staff = owner.staffView;
  const event = await staff.post("/events", { game: "devil_hunter", name: "A chase" }).ok();
  const outcomes = [{ character_id: hunter.id, currencies: { dp: 2, heat: 7731 } }];
  await staff.post(`/events/${event.id}/set_outcomes`, { outcomes }).ok();
  await staff.post(`/events/${event.id}/apply`).ok();
  const { change_id } = await act(player, hunter, "buy", { purchase: "lie_low" }).ok();

  await publish();
  const seen = async () =>
    JSON.stringify([
      await historyOf(player, hunter),
      await historyOf(player, hunter, "character_changes"),
    ]);
  expect(await seen()).not.toContain("7731");
  await staff.post(`/character_changes/${change_id}/reverse`, { reason }).ok();
  await staff.post(`/events/${event.id}/reverse`, { reason }).ok();
  expect((await read(player, hunter)).balances.dp).toBe(8);
  expect(await seen()).not.toContain("7731");
  expect(JSON.stringify(await historyOf(staff, hunter))).toContain("7731");
  expect(await app.verify()).toEqual([]);
});

test("rules under which a live sheet's derived value cannot be worked out are refused", async () => {
  await createSample(owner, await app.user("player"), "hunter", { name: "Sample Even" });
  const edit: Edit = [
    "devil_hunter/derived.yaml",
    /$/,
    "  poise: { label: Poise, value: floor(100 / (stats.tec - 31)) }\n",
  ];
  const { status, body } = await publishEdited(owner, [edit]);
  expect([status, body.message]).toEqual([
    422,
    expect.stringContaining("Sample Even: Poise could not be worked out"),
  ]);
});

test("erasing a former owner takes their words off a transferred character, and no others", async () => {
  const [first, second] = [await app.user("player"), await app.user("player")];
  const hunter = await createSample(owner, first, "hunter", {
    background: "Raised among the tanneries.",
  });
  await act(owner, hunter, "transfer", { owner_id: second.id, reason }).ok();
  await second
    .put(`/characters/${hunter.id}`, { sheet: { private_background: "Keeps bees." } })
    .ok();
  await owner.post(`/users/${first.id}/erase`, { reason }).ok();
  expect(await everyRow()).not.toContain("tanneries");
  expect((await read(second, hunter)).sheet.private_background).toBe("Keeps bees.");
  expect(await app.verify()).toEqual([]);
});

test("a character's version moves only for those who can see what changed", async () => {
  const [player, other] = [await app.user("player"), await app.user("player")];
  const hunter = await createSample(owner, player, "hunter");
  const versions = async () => [
    (await read(player, hunter)).version,
    (await read(other, hunter)).version,
  ];
  const [own, others] = await versions();
  await act(owner.staffView, hunter, "add_note", { text: "Watch this one." }).ok();
  expect(await versions()).toEqual([own, others]);
  await act(owner, hunter, "adjust", { currency: "dp", amount: 1, reason }).ok();
  expect(await versions()).toEqual([own + 1, others]);
});

test("a track inside a map or a record stops at its size", async () => {
  // These fields cannot be dropped again, so they get a community of their own.
  const app = await startApp();
  onTestFinished(app.stop);
  const owner = await app.user("owner");
  const clocks = `  clocks: { type: map, table: stats, label: Clocks, of: { type: track, size: 6, default: 0 } }
  vow: { type: record, label: Vow, fields: { steps: { type: track, label: Steps, size: 6, default: 0 } } }
`;
  const tick = `  tick:
    label: Tick
    effects: [{ add: clocks.str, value: 10 }, { add: vow.steps, value: 10 }]
`;
  await publishEdited(owner, [
    ["devil_hunter/sheet.yaml", /$/, clocks],
    ["devil_hunter/moves.yaml", /$/, tick],
  ]);
  const player = await app.user("player");
  const { sheet } = await act(
    player,
    await createSample(owner, player, "hunter", { vow: {} }),
    "move",
    { move: "tick" },
  ).ok();
  expect([sheet.clocks.str, sheet.vow.steps]).toEqual([6, 6]);
});

describe("a field of another type", () => {
  const asList: Edit = [
    "vampire_v5/sheet.yaml",
    "touchstones: { <<: *story, label: Touchstones }",
    "touchstones: { type: list, label: Touchstones, of: { type: text } }",
  ];
  const appending: Edit = [
    "vampire_v5/corrections.yaml",
    /$/,
    `  add_touchstone:
    label: Add a Touchstone
    input: { name: { type: text, label: Name } }
    effects: [{ append: touchstones, value: input.name }]
`,
  ];

  test("is refused while a sheet holds the old one", async () => {
    const changes = { name: "Sample Keepsake", touchstones: "Her brother" };
    const vampire = await createSample(owner, await app.user("player"), "vampire", changes);
    const { status, body } = await publishEdited(owner, [asList]);
    expect([status, body.message]).toEqual([
      422,
      expect.stringMatching(/Sample Keepsake: .*Touchstones has another type/),
    ]);
    await owner.put(`/characters/${vampire.id}`, { sheet: { touchstones: "" } }).ok();
  });

  test("keeps what an earlier release left in it, through an append, until it is erased", async () => {
    const player = await app.user("player");
    const vampire = await createSample(owner, player, "vampire");
    await publish(asList, appending);
    await app.store.write(async (tx) => {
      await unguard(tx, "characters");
      const sheet = JSON.stringify({ ...vampire.sheet, touchstones: "The lighthouse keeper" });
      await tx.updateTable("characters").set({ sheet }).where("id", "=", vampire.id).execute();
    });

    const appended = await act(owner, vampire, "correct", {
      correction: "add_touchstone",
      name: "A nurse",
      reason,
    }).ok();
    expect(appended.sheet.touchstones).toEqual(["A nurse"]);
    expect(await everyRow()).toContain("The lighthouse keeper");
    await owner.post(`/users/${player.id}/erase`, { reason }).ok();
    expect(await everyRow()).not.toContain("The lighthouse keeper");
  });
});
