import { expect, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import type { Json } from "../../support/client.ts";
import { CREW, openHeists, reason, refusal } from "./heists.ts";

const { app, owner, admin, thief, crew, join, trade, publish, read, coin, history } =
  await openHeists();

async function pay(group: { id: string }, amount: number, by = admin): Promise<Json> {
  const { id } = await by.post("/events", { game: CREW, name: "The vault" }).ok();
  await by
    .post(`/events/${id}/set_outcomes`, {
      outcomes: [{ character_id: group.id, currencies: { coin: amount } }],
    })
    .ok();
  return by.post(`/events/${id}/apply`);
}

test("a group is applied for, paid, spent, corrected and reversed like a character", async () => {
  const boss = await thief();
  const group = await crew(boss, { name: "The Gulls" });
  expect(await read(group, boss.player)).toMatchObject({
    game: CREW,
    name: "The Gulls",
    is_group: true,
    played: true,
    sheet: { tier: 0 },
  });

  expect((await pay(group, 10)).status).toBe(200);
  const { change_id } = await boss.player
    .post(`/characters/${group.id}/buy`, { purchase: "tier" })
    .ok();
  await admin.post(`/characters/${group.id}/adjust`, { currency: "coin", amount: 1, reason }).ok();
  app.dice.queue(1);
  await boss.player.post(`/characters/${group.id}/move`, { move: "scout" }).ok();
  expect(await read(group)).toMatchObject({ sheet: { tier: 1, heat: 1 }, balances: { coin: 5 } });

  await admin.post(`/character_changes/${change_id}/reverse`, { reason }).ok();
  expect(await read(group)).toMatchObject({ sheet: { tier: 0 }, balances: { coin: 11 } });
  const ledger: Json[] = await boss.player
    .list("ledger", { filter: { game: "heists", character_id: group.id } })
    .ok();
  expect(ledger.map(({ amount }) => amount)).toEqual([6, 1, -6, 10]);
  expect(await boss.player.list("notices").ok()).toContainEqual(
    expect.objectContaining({ text: "The Gulls was paid for The vault." }),
  );
  expect(
    await admin.list("audit", { filter: { character_id: group.id, action: "buy" } }).ok(),
  ).toHaveLength(1);
  expect(await app.verify()).toEqual([]);
});

test("groups are neither among the characters nor among the users, and cannot fight", async () => {
  const group = await crew(await thief());
  const ids = async (name: string, filter = {}) =>
    (await admin.list(name, { filter }).ok()).map(({ id }: Json) => id);
  expect(await ids("characters")).not.toContain(group.id);
  expect(await ids("characters", { game: "heists" })).not.toContain(group.id);
  expect(await ids("characters", { game: CREW })).toContain(group.id);
  expect(await ids("users")).not.toContain(group.id);
  expect((await owner.post(`/users/${group.id}/password_link`)).status).toBe(404);
  const transfer = { owner_id: group.id, reason };
  expect(await refusal(admin.post(`/characters/${(await thief()).id}/transfer`, transfer))).toBe(
    "422 There is no such user.",
  );
  expect(
    (await admin.post(`/characters/${group.id}/transfer`, { owner_id: admin.id, reason })).status,
  ).toBe(403);
  expect(
    await refusal(admin.post("/encounters", { game: CREW, name: "No", risk: "ordinary" })),
  ).toMatch(/^422 Crew is a kind of group/);
});

test("a member's formulas read the group, its role and nothing once it has left", async () => {
  const [boss, hand] = [await thief(), await thief()];
  const group = await crew(boss);
  const membership = await join(group, hand, "hand");
  expect((await read(hand)).derived.standing).toBe(0);
  await pay(group, 12);
  const { version } = await read(hand, hand.player);
  for (const _ of [1, 2])
    await boss.player.post(`/characters/${group.id}/buy`, { purchase: "tier" }).ok();

  expect([(await read(boss)).derived.standing, (await read(hand)).derived.standing]).toEqual([
    12, 2,
  ]);
  const buy = (seen?: number) =>
    hand.player.post(`/characters/${hand.id}/buy`, {
      purchase: "relic",
      name: "Key",
      version: seen,
    });
  expect((await buy(version)).status).toBe(409);
  await buy().ok();
  expect(await coin(hand)).toBe(17);
  const stored = await app.store.db
    .selectFrom("characters")
    .select("sheet")
    .where("id", "=", hand.id)
    .executeTakeFirstOrThrow();
  expect(stored.sheet).not.toContain("tier");

  await hand.player.post(`${membership}/leave`).ok();
  expect((await read(hand)).derived.standing).toBe(0);
});

test("roles say who may see, spend and invite", async () => {
  const [boss, banker, hand, hangerOn, stranger] = [
    await thief(),
    await thief(),
    await thief(),
    await thief(),
    await thief(),
  ];
  const group = await crew(boss, { hideout: "The lighthouse" });
  await join(group, banker, "banker");
  await join(group, hand, "hand");
  const lowest = await join(group, hangerOn);
  await pay(group, 30);

  const rightsOf = async ({ player }: typeof boss) => [
    (await read(group, player)).sheet.hideout === "The lighthouse",
    (await history(group, player)).length > 0,
    (await player.post(`/characters/${group.id}/buy?preview=true`, { purchase: "tier" })).status ===
      200,
    (await player.post(`${lowest}/set_role?preview=true`, { role: "hand" })).status === 200,
  ];
  expect(await Promise.all([boss, banker, hand, hangerOn, stranger].map(rightsOf))).toEqual([
    [true, true, true, true],
    [true, true, true, false],
    [true, true, false, false],
    [false, false, false, false],
    [false, false, false, false],
  ]);
  const invitation = { group_id: group.id, character_id: stranger.id };
  expect(await refusal(banker.player.post("/proposals/invite", invitation))).toMatch(
    /^403 Only a member who may invite/,
  );
  expect(await refusal(boss.player.post("/proposals/invite", invitation))).toMatch(
    /^409 .* is full/,
  );

  await admin.post(`/characters/${banker.id}/retire`, { reason }).ok();
  expect(await rightsOf(banker)).toEqual([false, false, false, false]);
});

test("a character asks to join, is in one group of a kind, and leaves nobody without a leader", async () => {
  const [boss, rival, newcomer] = [await thief(), await thief(), await thief()];
  const [group, other] = [await crew(boss), await crew(rival)];
  const ask = (to: { id: string }) =>
    newcomer.player.post("/proposals/ask_to_join", { group_id: to.id, character_id: newcomer.id });
  const [first, second] = [await ask(group).ok(), await ask(other).ok()];
  expect(await refusal(ask(group))).toMatch(/^409 .* has been asked already/);
  const answers = await Promise.all([
    boss.player.post(`/proposals/${first.id}/accept`),
    rival.player.post(`/proposals/${second.id}/accept`),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);

  const [leader, joined] = answers[0]?.status === 200 ? [boss, group] : [rival, other];
  const [own, theirs]: Json[] = await admin
    .list("memberships", { filter: { group_id: joined.id }, sort: ["id", "ASC"] })
    .ok();
  expect(await refusal(leader.player.post(`/memberships/${own.id}/leave`))).toMatch(
    /^409 Nobody would be left to run/,
  );
  await leader.player.post(`/memberships/${theirs.id}/set_role`, { role: "boss" }).ok();
  await leader.player.post(`/memberships/${own.id}/leave`).ok();
  expect((await history(joined))[0]).toMatchObject({ summary: "Left", other: { id: leader.id } });
  expect(await app.verify()).toEqual([]);
});

test("staff who are or were members cannot pay, correct or approve for the group", async () => {
  const insider = await app.user("admin");
  const [boss, own] = [await thief(), await thief({}, insider)];
  const group = await crew(boss);
  const membership = await join(group, own);
  await pay(group, 5);
  const turf = await boss.player
    .post("/applications", { game: CREW, kind: "turf", character_id: group.id, data: {} })
    .ok();

  for (const _ of ["a member", "a past member"]) {
    const adjusted = insider.post(`/characters/${group.id}/adjust`, {
      currency: "coin",
      amount: 9,
      reason,
    });
    expect(await refusal(adjusted)).toMatch(/^403 A group that you are or were in/);
    expect((await insider.post(`/applications/${turf.id}/approve`, { revision: 1 })).status).toBe(
      403,
    );
    expect((await pay(group, 9, insider)).status).toBe(409);
    expect((await insider.post(`/characters/${group.id}/move`, { move: "dues" })).status).toBe(403);
    await insider.post(`${membership}/leave`);
  }
  expect(
    (await insider.post("/memberships", { group_id: group.id, character_id: own.id, reason }))
      .status,
  ).toBe(403);
  expect(await coin(group)).toBe(5);
});

test("someone who has left no longer speaks for the group, nor reads it through what they asked", async () => {
  const [boss, banker, buyer] = [await thief(), await thief(), await thief()];
  const group = await crew(boss);
  const membership = await join(group, banker, "banker");
  await pay(group, 9);
  const turf = await banker.player
    .post("/applications", { game: CREW, kind: "turf", character_id: group.id, data: {} })
    .ok();
  const gift = await banker.player
    .post("/proposals/trade", {
      from_id: group.id,
      to_id: buyer.id,
      gives: [{ thing: "balances/coin", amount: 9 }],
    })
    .ok();
  await boss.player.post(`${membership}/remove`).ok();

  expect(await refusal(buyer.player.post(`/proposals/${gift.id}/accept`))).toMatch(
    /^409 The member who agreed to this/,
  );
  expect(await refusal(admin.post(`/applications/${turf.id}/approve`, { revision: 1 }))).toMatch(
    /^409 Its author can no longer/,
  );
  expect((await banker.player.get(`/applications/${turf.id}`).ok()).review.cost).toBeNull();
  expect((await banker.player.get(`/proposals/${gift.id}`)).status).toBe(404);
  expect(await coin(group)).toBe(9);
});

test("a character that changes hands stays a member, under its new player", async () => {
  const [boss, heir] = [await thief(), await app.user("player")];
  const group = await crew(boss, { hideout: "The crypt" });
  await admin.post(`/characters/${boss.id}/transfer`, { owner_id: heir.id, reason }).ok();
  expect([
    (await read(group, boss.player)).sheet.hideout,
    (await read(group, heir)).sheet.hideout,
  ]).toEqual([undefined, "The crypt"]);
  expect(await app.verify()).toEqual([]);
});

test("undoing its approval retires a group, and it comes back only if its members are free", async () => {
  const boss = await thief();
  const group = await crew(boss);
  const [application] = await admin
    .list("applications", { filter: { character_id: group.id } })
    .ok();
  await admin.post(`/applications/${application.id}/undo_approval`, { reason }).ok();
  expect([(await read(group)).status, (await read(boss)).derived.standing]).toEqual(["retired", 0]);
  await crew(boss);
  expect(await refusal(admin.post(`/characters/${group.id}/reinstate`, { reason }))).toMatch(
    /^409 .* has joined another group since/,
  );
});

test("erasing a past member takes their words off the group and its history, and leaves the others'", async () => {
  const [founder, second] = [await thief({ relics: [{ name: "zqrelic" }] }), await thief()];
  const group = await crew(founder, { name: "zqname", hideout: "zqhideout" });
  await join(group, second, "boss");
  await second.player.put(`/characters/${group.id}`, { sheet: { motto: "Still here" } }).ok();
  await pay(group, 3);
  const [relic] = (await read(founder)).sheet.relics;
  const third = await thief();
  await trade(founder, second, { [`relics/${relic.id}`]: 1 });
  await trade(second, third, { [`relics/${relic.id}`]: 1 });
  await trade({ id: group.id, player: second.player }, third, { "balances/coin": 1 });
  const [own] = await admin.list("memberships", { filter: { character_id: founder.id } }).ok();
  await founder.player.post(`/memberships/${own.id}/leave`).ok();

  await owner.post(`/users/${founder.player.id}/erase`, { reason }).ok();
  for (const { name } of TABLES) {
    const rows = await untyped(app.store.db).selectFrom(name).selectAll().execute();
    expect(JSON.stringify(rows), name).not.toMatch(/zq(name|hideout|relic)/);
  }
  expect(await read(group)).toMatchObject({
    status: "active",
    sheet: { motto: "Still here" },
    balances: { coin: 2 },
  });
  expect((await read(third)).sheet.relics).toMatchObject([{ power: 1 }]);
  expect(await app.verify()).toEqual([]);
});

test("rules cannot drop a role or a kind of group that is in use", async () => {
  await crew(await thief());
  expect(
    await refusal(
      publish(
        ["group_sheets", "boss: { label: Boss", "chief: { label: Boss"],
        ["derived", "boss", "chief"],
      ),
    ),
  ).toMatch(/members still have the role Boss/);
  const dropped = publish(
    ["group_sheets", "  crew:", "  gang:"],
    ["derived", /crew/g, "gang"],
    ["purchases", "crew", "gang"],
  );
  expect(await refusal(dropped)).toMatch(/the kind of group Crew is gone/);
});

test("a new field of the group can be read by members in the same publication", async () => {
  const boss = await thief();
  await crew(boss);
  const published = await publish(
    [
      "group_sheets",
      "      heat:",
      "      fame: { type: number, label: Fame, default: 7, earned: true }\n      heat:",
    ],
    ["derived", "crew.tier", "crew.fame"],
  );
  expect([published.status, (await read(boss)).derived.standing]).toEqual([200, 17]);
});
