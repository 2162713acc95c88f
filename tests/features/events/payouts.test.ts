import { afterAll, expect, test } from "vitest";
import { isDuplicate } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import { castOf, GAME, gets, reason } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
const { owner, admin, second, player, hunter, draft, paid, read } = await castOf(app);

test("a preview shows before and after, and applying pays every column in one audit entry", async () => {
  const aki = await hunter("Aki");
  const event = await draft([
    {
      character_id: aki,
      currencies: { dp: 3, strife: 2 },
      injuries: [{ severity: "severe", location: "arm" }, { severity: "minor" }],
      items: ["sword"],
      reputation: "Held the bridge",
    },
  ]);
  const { changes } = await admin.post(`${event.path}/apply?preview=true`).ok();
  expect(changes).toContainEqual(
    expect.objectContaining({ subject: "Aki", label: "DP", before: 0, after: 3 }),
  );
  expect(await event.ledger()).toEqual([]);

  expect(await admin.post(`${event.path}/apply`).ok()).toMatchObject({
    status: "applied",
    paid: 1,
  });
  expect(await read(aki)).toMatchObject({
    balances: { dp: 3, strife: 2 },
    sheet: {
      injuries: [{ severity: "severe", location: "arm" }, { severity: "minor" }],
      weapons: ["sword"],
      reputation: [{ note: "Held the bridge" }],
    },
  });
  const audit = await admin
    .list("audit", { filter: { record_id: event.id, action: "apply" } })
    .ok();
  expect(audit).toHaveLength(1);
  const notices = await player.list("notices").ok();
  expect(notices[0].text).toBe("Aki was paid for Raid on the docks.");
});

test.each([0.5, -2, 1e21, "3"])("%s DP is refused, naming the row", async (amount) => {
  const [good, bad] = [await hunter(), await hunter(`Unlucky ${amount}`)];
  const event = await draft();
  const outcomes = [gets(good, 1), gets(bad, amount)];
  const { status, body } = await admin.post(`${event.path}/set_outcomes`, { outcomes });
  expect(status).toBe(422);
  expect(body.errors["outcomes.1.currencies.dp"]).toContain(`Row 2 (Unlucky ${amount}): DP must`);
  expect(await event.rows()).toEqual([]);
});

test("every bad row is named at once", async () => {
  const [one, two] = [await hunter(), await hunter()];
  const event = await draft();
  const outcomes = [
    { character_id: one, currencies: { strif: 1 }, items: ["lightsaber"] },
    gets("nobody", 1),
    gets(one, 1),
    { character_id: two, injuries: [{ location: "arm" }], constructor: 1 },
  ];
  const { body } = await admin.post(`${event.path}/set_outcomes`, { outcomes });
  expect(Object.keys(body.errors)).toEqual([
    "outcomes.0.currencies.strif",
    "outcomes.0.items.0",
    "outcomes.1.character_id",
    "outcomes.2",
    "outcomes.3.injuries.0.severity",
    "outcomes.3.constructor",
  ]);
  expect(body.errors["outcomes.3.constructor"]).toMatch(/^Row 4/);
  expect(body.message).toContain('Did you mean "strife"?');
});

test("five clicks by each of two admins pay once, and the others hear who did", async () => {
  const id = await hunter();
  const event = await draft([gets(id, 4)]);
  const clicks = [admin, second].flatMap((who) =>
    Array.from({ length: 5 }, () => who.post(`${event.path}/apply`, { version: 2 })),
  );
  const refused = (await Promise.all(clicks)).filter(({ status }) => status !== 200);
  expect(refused.map(({ status }) => status)).toEqual(Array(9).fill(409));
  for (const { body } of refused) expect(body.message).toMatch(/(Mara|Noor) has already paid/);
  expect((await read(id)).balances.dp).toBe(4);

  const again = { event_id: event.id, character_id: id, number: 1, change_id: 0 };
  const insert = app.store.write((tx) => tx.insertInto("event_payments").values(again).execute());
  await expect(insert).rejects.toSatisfy(isDuplicate);
});

test("rows that changed after the preview are not paid unseen", async () => {
  const id = await hunter();
  const event = await draft([gets(id, 1)]);
  const { version } = await admin.get(event.path).ok();
  await second.post(`${event.path}/set_outcomes`, { outcomes: [gets(id, 90)] }).ok();
  expect((await admin.post(`${event.path}/apply`, { version })).status).toBe(409);
  expect(await event.ledger()).toEqual([]);
});

test("the payer's own row is left for another admin, and an Owner's is paid and marked", async () => {
  const [own, other] = [await hunter("Mara's own", admin), await hunter()];
  const event = await draft([gets(own, 2), gets(other, 2)]);
  const answer = await admin.post(`${event.path}/apply`).ok();
  expect(answer).toMatchObject({ status: "partly_applied", paid: 1, left: 1 });
  expect((await event.rows()).map((row) => row.status)).toEqual(["left", "paid"]);
  expect((await admin.post(`${event.path}/apply`)).body.message).toContain("your own");
  expect((await admin.get("/dashboard")).text).not.toContain(event.id);
  expect((await second.get("/dashboard")).text).toContain(event.id);
  expect(await second.post(`${event.path}/apply`).ok()).toMatchObject({ status: "applied" });
  expect((await event.ledger()).map((entry) => entry.character_id)).toEqual([other, own]);

  const owners = await draft([gets(await hunter("Olga's own", owner), 1)]);
  await owner.post(`${owners.path}/apply`).ok();
  const [entry] = await owner
    .list("audit", { filter: { record_id: owners.id, action: "apply" } })
    .ok();
  expect(entry.self_dealing).toBe(true);
});

test("a late participant is paid alone, and a paid row cannot be saved over", async () => {
  const [early, late] = [await hunter(), await hunter()];
  const event = await paid([gets(early, 2)]);
  const save = (dp: number) =>
    admin.post(`${event.path}/set_outcomes`, { outcomes: [gets(early, dp), gets(late, 1)] });
  expect((await save(5)).body.message).toContain("only an amendment");
  await save(2).ok();
  expect(await admin.post(`${event.path}/apply`).ok()).toMatchObject({ paid: 1 });
  expect((await event.ledger()).map((entry) => entry.amount)).toEqual([2, 1]);
  await admin.post(`${event.path}/set_outcomes`, { outcomes: [] }).ok();
  expect(await event.rows()).toHaveLength(2);
});

test("a retired character still receives", async () => {
  const id = await hunter();
  await admin.post(`/characters/${id}/retire`, { reason }).ok();
  await paid([gets(id, 2, { items: ["sword"] })]);
  expect(await read(id)).toMatchObject({ status: "retired", balances: { dp: 2 } });
});

test("players see no draft, and only their own amounts", async () => {
  const stranger = await app.user("player");
  const event = await draft([gets(await hunter(), 777, { reputation: "Whispered" })]);
  expect((await player.get(event.path)).status).toBe(404);
  expect(await event.rows(player)).toEqual([]);
  await admin.post(`${event.path}/apply`).ok();

  expect(await event.rows(player)).toMatchObject([{ currencies: { dp: 777 }, actions: [] }]);
  const [seen] = await event.rows(stranger);
  expect(Object.keys(seen)).not.toContain("currencies");
  expect(JSON.stringify(seen)).not.toContain("Whispered");
  expect((await stranger.get(event.path).ok()).counts).toBeUndefined();
  expect((await player.post(`${event.path}/apply`)).status).toBe(403);
  const reviewer = await app.user("reviewer");
  expect((await reviewer.post("/events", { game: GAME, name: "Mine" })).status).toBe(403);
});

test("text is edited, the game is not, and only a draft is deleted", async () => {
  const event = await draft([gets(await hunter(), 1)]);
  expect(await admin.put(event.path, { description: "Rain" }).ok()).toMatchObject({
    name: "Raid on the docks",
    description: "Rain",
  });
  expect((await admin.put(event.path, { game: "vampire_v5" })).status).toBe(422);
  await admin.delete(event.path).ok();
  expect(await event.rows()).toEqual([]);
  expect((await admin.delete((await paid([gets(await hunter(), 1)])).path)).status).toBe(409);
});

test("each game has its own columns and its own characters", async () => {
  const { id } = await admin.post("/events", { game: "vampire_v5", name: "Elysium" }).ok();
  expect(await admin.get(`/events/${id}/columns`).ok()).toMatchObject([
    { id: "xp", initial: "1" },
    { id: "story_end" },
  ]);
  const outcomes = [{ character_id: await hunter(), currencies: { xp: 1 } }];
  expect((await admin.post(`/events/${id}/set_outcomes`, { outcomes })).status).toBe(422);
});

test("verify passes, and fails once an outcome disagrees with the ledger", async () => {
  const event = await paid([gets(await hunter(), 3)]);
  expect(await app.verify()).toEqual([]);
  await app.store.write((tx) =>
    tx
      .updateTable("event_outcomes")
      .set({ award: '{"dp":1}' })
      .where("event_id", "=", event.id)
      .execute(),
  );
  expect(await app.verify()).toEqual([expect.stringContaining("3 dp, and its outcome says 1")]);
});
