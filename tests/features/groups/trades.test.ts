import { expect, test } from "vitest";
import type { Json } from "../../support/client.ts";
import { goods, type Holder, openHeists, reason, refusal } from "./heists.ts";

const { app, admin, thief, crew, join, offer, trade, publish, read, coin, history } =
  await openHeists();
const COIN = "balances/coin";

async function holdings(...holders: Holder[]): Promise<Json[]> {
  const records = await Promise.all(holders.map((holder) => read(holder)));
  return records.map(({ sheet, balances }) => ({ sheet, balances }));
}

async function relicOf(holder: Holder): Promise<string> {
  return `relics/${(await read(holder)).sheet.relics[0].id}`;
}

test("a trade lands on both sides when it is accepted, and reverses on both from either", async () => {
  const ann = await thief({ tools: ["rope", "rope"], relics: [{ name: "Idol", power: 3 }] });
  const bob = await thief({ gems: { opal: 2 } });
  const before = await holdings(ann, bob);
  const made = await offer(
    ann,
    bob,
    { "tools/rope": 1, [await relicOf(ann)]: 1 },
    { [COIN]: 7, "gems/opal": 2 },
  ).ok();
  expect(await holdings(ann, bob)).toEqual(before);
  expect(await bob.player.get(`/proposals/${made.id}`).ok()).toMatchObject({
    title: "Trade",
    gives: [
      { label: "Rope", amount: 1 },
      { label: "Idol", details: "Name: Idol; Power: 3" },
    ],
    gets: [
      { label: "Coin", amount: 7 },
      { label: "Opal", amount: 2 },
    ],
  });
  expect((await ann.player.post(`/proposals/${made.id}/accept`)).status).toBe(403);
  expect((await (await app.user("player")).get(`/proposals/${made.id}`)).status).toBe(404);

  const twice = await Promise.all(
    [1, 2].map(() => bob.player.post(`/proposals/${made.id}/accept`)),
  );
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await holdings(ann, bob)).toMatchObject([
    { sheet: { tools: ["rope"], relics: [], gems: { opal: 2 } }, balances: { coin: 27 } },
    {
      sheet: { tools: ["rope"], relics: [{ name: "Idol", power: 3 }], gems: { opal: 0 } },
      balances: { coin: 13 },
    },
  ]);
  expect(await app.verify()).toEqual([]);

  const [entry] = await admin.list("ledger", { filter: { character_id: bob.id } }).ok();
  await admin.post(`/ledger/${entry.id}/reverse`, { reason }).ok();
  expect(await holdings(ann, bob)).toEqual(before);
  expect(await ann.player.get(`/proposals/${made.id}`).ok()).toMatchObject({
    status: "reversed",
    reason,
  });
  expect(await app.verify()).toEqual([]);
});

test.each<[string, Record<string, number>, RegExp]>([
  ["a currency that is not marked", { "balances/xp": 1 }, /^422 .* has no "balances\/xp"/],
  ["a row that the rules hold back", { "tools/badge": 1 }, /^422 .* has no "tools\/badge"/],
  ["a field that is not marked", { hp: 1 }, /^422 .* has no "hp"/],
  ["more than there is", { [COIN]: 21 }, /^422 Coin: .* has 20, not 21/],
  ["less than nothing", { [COIN]: -1 }, /^422 /],
  ["nothing at all", {}, /^422 Pick something/],
])("%s cannot be given", async (_what, gives, message) => {
  expect(await refusal(offer(await thief({ tools: ["badge"] }), await thief(), gives))).toMatch(
    message,
  );
});

test("both sides are checked again on accepting, and a refusal changes neither", async () => {
  const [ann, bob] = [
    await thief({ relics: [{ name: "Idol" }], tools: ["rope"] }),
    await thief({ tools: ["picks", "picks", "picks", "picks"] }),
  ];
  const relic = await relicOf(ann);
  const offers = [
    await offer(ann, bob, { [relic]: 1 }).ok(),
    await offer(ann, bob, { [COIN]: 20 }).ok(),
    await offer(ann, bob, { "tools/rope": 1, [COIN]: 1 }).ok(),
  ];
  await ann.player
    .post(`/characters/${ann.id}/move`, { move: "polish", relic: relic.split("/")[1] })
    .ok();
  await ann.player.post(`/characters/${ann.id}/buy`, { purchase: "relic", name: "Key" }).ok();

  const before = await holdings(ann, bob);
  const refusals = [];
  for (const { id } of offers)
    refusals.push(await refusal(bob.player.post(`/proposals/${id}/accept`)));
  expect(refusals).toEqual([
    "409 Idol has changed since this was proposed.",
    expect.stringMatching(/^409 .* does not have 20 × Coin/),
    expect.stringMatching(/^422 .*Tools.* 4/),
  ]);
  expect(await holdings(ann, bob)).toEqual(before);
});

test("neither the offer nor a refusal tells one side what is private to the other", async () => {
  const [ann, bob] = [await thief({ gems: { ruby: 5 } }), await thief({ gems: { ruby: 1 } })];
  const { gets } = await bob.player.get(`/tradables?from_id=${bob.id}&to_id=${ann.id}`).ok();
  expect(gets.map(({ held }: Json) => held)).toEqual([null, null, null]);
  const tooMuch = await offer(bob, ann, { "gems/ruby": 1 }, { [COIN]: 999 }).ok();
  expect(tooMuch.status).toBe("open");

  await admin.post(`/characters/${ann.id}/adjust`, { currency: "coin", amount: 1, reason }).ok();
  const cid = await thief({ gems: { ruby: 4 } });
  const asked = await offer(cid, bob, {}, { "gems/ruby": 1 }).ok();
  await trade(ann, cid, { "gems/ruby": 1 });
  expect(await refusal(bob.player.post(`/proposals/${asked.id}/accept`))).toMatch(
    /^422 Thief \d+: Something private on this sheet stands in the way.$/,
  );
});

test("nothing passes between one player's characters, nor through a group of theirs", async () => {
  const first = await thief();
  const second = await thief({}, first.player);
  expect(await refusal(offer(first, second, { [COIN]: 1 }))).toMatch(
    /^409 Nothing passes between one player's own/,
  );
  const group = await crew(first);
  await trade(first, group, { [COIN]: 5 });
  expect([await coin(first), await coin(group)]).toEqual([15, 5]);
  expect(await refusal(offer(group, second, { [COIN]: 5 }))).toMatch(/^409 Nothing passes/);

  const other = await crew(second);
  const between = await offer(group, other, { [COIN]: 5 }).ok();
  expect(await refusal(first.player.post(`/proposals/${between.id}/accept`))).toMatch(
    /^409 You proposed this/,
  );
});

test("a member who cannot spend gives to the group, and waits for one who can", async () => {
  const [boss, hand] = [await thief(), await thief({ tools: ["rope"], gems: { opal: 1 } })];
  const group = await crew(boss);
  await join(group, hand, "hand");
  expect(await refusal(offer({ id: group.id, player: hand.player }, hand, { [COIN]: 1 }))).toMatch(
    /^403 Only a member who may spend/,
  );
  expect(await refusal(offer(hand, group, { "gems/opal": 1 }))).toMatch(
    /^422 Crew \d+ cannot hold Opal/,
  );
  const gift = await offer(hand, group, { "tools/rope": 1 }).ok();
  expect(await boss.player.get("/dashboard").ok()).toSatisfy((answer: Json) =>
    JSON.stringify(answer).includes(gift.id),
  );
  await boss.player.post(`/proposals/${gift.id}/accept`).ok();
  expect((await read(group)).sheet.tools).toEqual(["rope"]);
});

test("in a fight, only currencies change hands", async () => {
  const [ann, bob] = [await thief({ tools: ["rope"] }), await thief()];
  const earlier = await offer(ann, bob, { "tools/rope": 1 }).ok();
  const { id } = await admin
    .post("/encounters", { game: "heists", name: "The roof", risk: "ordinary" })
    .ok();
  await ann.player.post(`/encounters/${id}/join`, { character_id: ann.id }).ok();
  await admin.post(`/encounters/${id}/start`).ok();
  expect(await refusal(bob.player.post(`/proposals/${earlier.id}/accept`))).toMatch(
    /^409 .* is in the encounter "The roof"/,
  );
  await trade(ann, bob, { [COIN]: 1 });
  await admin.post(`/encounters/${id}/end`).ok();
  await bob.player.post(`/proposals/${earlier.id}/accept`).ok();
});

test("what was traded on is not doubled by a reversal, and a chain brings it back", async () => {
  const [ann, bob, cid] = [await thief(), await thief(), await thief()];
  const bought = await ann.player
    .post(`/characters/${ann.id}/buy`, { purchase: "relic", name: "Idol" })
    .ok();
  const relic = await relicOf(ann);
  const first = await trade(ann, bob, { [relic]: 1 });
  const second = await trade(bob, cid, { [relic]: 1 });
  expect(await refusal(admin.post(`${first}/reverse`, { reason }))).toMatch(
    /^422 .* cannot be reversed alone/,
  );
  expect(
    await refusal(admin.post(`/character_changes/${bought.change_id}/reverse`, { reason })),
  ).toMatch(/^422 .* cannot be reversed alone/);

  await admin.post(`/character_changes/${bought.change_id}/reverse`, { reason, chain: true }).ok();
  expect(await holdings(ann, bob, cid)).toMatchObject(
    [1, 2, 3].map(() => ({ sheet: { relics: [] }, balances: { coin: 20 } })),
  );
  for (const path of [first, second]) expect((await admin.get(path).ok()).status).toBe("reversed");
  expect(await app.verify()).toEqual([]);
});

test("a record that was used up holds back the reversal of its trade, but not of its purchase", async () => {
  const [ann, bob] = [await thief({ relics: [{ name: "Idol" }] }), await thief()];
  const pawn = async () =>
    bob.player
      .post(`/characters/${bob.id}/move`, {
        move: "pawn",
        relic: (await relicOf(bob)).split("/")[1],
      })
      .ok();
  const traded = await trade(ann, bob, { [await relicOf(ann)]: 1 });
  await pawn();
  expect((await admin.post(`${traded}/reverse`, { reason })).status).toBe(422);
  const { change_id } = await bob.player
    .post(`/characters/${bob.id}/buy`, { purchase: "relic", name: "Key" })
    .ok();
  await pawn();
  await admin.post(`/character_changes/${change_id}/reverse`, { reason }).ok();
});

test("an open proposal closes when a side retires", async () => {
  const [ann, bob] = [await thief(), await thief()];
  const { id } = await offer(ann, bob, { [COIN]: 1 }).ok();
  await admin.post(`/characters/${ann.id}/retire`, { reason }).ok();
  expect(await refusal(bob.player.post(`/proposals/${id}/accept`))).toBe("409 This was closed.");
});

test("a move with targets acts at once on one's own character, and asks another's player", async () => {
  const [medic, patient] = [await thief(), await thief()];
  const patchUp = (...target_ids: string[]) =>
    medic.player.post(`/characters/${medic.id}/move`, { move: "patch_up", target_ids });
  const health = async () => [(await read(medic)).sheet.hp, (await read(patient)).sheet.hp];
  app.dice.queue(3);
  expect((await patchUp()).status).toBe(422);
  expect(await refusal(patchUp("nobody"))).toBe("422 Heists has no such character.");
  const { change_id } = await patchUp(medic.id, patient.id).ok();
  expect([await health(), await coin(medic)]).toEqual([[8, 5], 18]);

  const [asked] = await patient.player.list("proposals").ok();
  expect(asked).toMatchObject({
    title: "Patch up",
    status: "open",
    details: [{ label: "Health", value: "3" }],
  });
  await patient.player.post(`/proposals/${asked.id}/accept`).ok();
  expect((await history(patient))[0]).toMatchObject({ summary: "Heal", other: { id: medic.id } });
  expect(await health()).toEqual([8, 8]);

  await admin.post(`/character_changes/${change_id}/reverse`, { reason, chain: true }).ok();
  expect([await health(), await coin(medic)]).toEqual([[5, 5], 20]);
});

test("a target that refuses the move does not take the dice back", async () => {
  const medic = await thief();
  await admin.post(`/characters/${medic.id}/move`, { move: "heal", amount: 9 }).ok();
  const { roll_id } = await medic.player
    .post(`/characters/${medic.id}/move`, { move: "patch_up", target_ids: [medic.id] })
    .ok();
  const [left] = await medic.player.list("proposals").ok();
  expect([typeof roll_id, await coin(medic), left.status]).toEqual(["string", 18, "open"]);
  expect(await refusal(medic.player.post(`/proposals/${left.id}/accept`))).toMatch(/is unhurt/);
});

test("with review, impartial staff decide, and both sides are checked once more", async () => {
  expect((await publish(["trades", "review: false", "review: true"])).status).toBe(200);
  const insider = await app.user("admin");
  const [ann, bob] = [await thief({}, insider), await thief()];
  const [first, second, third] = [
    await trade(ann, bob, { [COIN]: 15 }),
    await trade(ann, bob, { [COIN]: 15 }),
    await trade(ann, bob, { [COIN]: 1 }),
  ];
  expect([(await admin.get(first).ok()).status, await coin(bob)]).toEqual(["agreed", 20]);
  expect((await insider.post(`${first}/approve`)).status).toBe(403);
  await admin.post(`${first}/approve`).ok();
  expect(await refusal(admin.post(`${second}/approve`))).toMatch(/^409 .* does not have 15 × Coin/);
  await admin.post(`${third}/deny`, { reason }).ok();
  expect([await coin(ann), await coin(bob)]).toEqual([5, 35]);
});

test("a rule change between the offer and the answer is heeded", async () => {
  const [ann, bob] = [await thief(), await thief()];
  const { id } = await offer(ann, bob, { [COIN]: 1 }).ok();
  expect((await publish(["trades", "currencies: [coin]", "own_characters: true"])).status).toBe(
    200,
  );
  expect(await refusal(bob.player.post(`/proposals/${id}/accept`))).toBe(
    "409 The rules no longer let Coin change hands.",
  );

  const [first, second] = [await thief({ tools: ["rope"] }, ann.player), ann];
  const body = { from_id: first.id, to_id: second.id, gives: goods({ "tools/rope": 1 }) };
  expect((await ann.player.post("/proposals/trade", body).ok()).status).toBe("done");
});
