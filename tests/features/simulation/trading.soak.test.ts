import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { type Answer, Client, type Json } from "../../support/client.ts";
import { soak } from "../../support/soak.ts";
import { goods, type Holder, openHeists, reason } from "../groups/heists.ts";
import type { Call } from "./moves.ts";
import { Town } from "./town.ts";

const SEED = Number(process.env.RULEWARDEN_TEST_SEED ?? 1);
const ROUNDS = soak({ short: 300, long: 1000 });

const { app, rules, owner, admin, thief, crew, join, publish } = await openHeists();
const second = await startApp({ db: app.db, rules });
afterAll(second.stop);

const thieves: Holder[] = [];
for (const name of ["Ash", "Birch", "Cedar", "Elm"]) {
  thieves.push(
    await thief({ tools: ["rope", "picks"], gems: { ruby: 2, opal: 1 }, relics: [{ name }] }),
  );
}
const [first, other, third] = thieves as [Holder, Holder, Holder];
const crews = [await crew(first), await crew(other)];
await join(crews[0] as Holder, third, "banker");
const holders = [...thieves, ...crews];
const town = new Town(
  app,
  thieves.map(({ player }) => player),
  [owner, admin],
  SEED,
);

/** From the raw rows, by the id that a trade gives each thing. */
async function totals(holder?: Holder): Promise<Record<string, number>> {
  const sums: Record<string, number> = {};
  const count = (thing: string, amount = 1) => {
    sums[thing] = (sums[thing] ?? 0) + amount;
  };
  for (const { currency, amount } of await town.rows("balances", {
    currency: "coin",
    ...(holder && { character_id: holder.id }),
  }))
    count(`balances/${currency}`, amount);
  for (const row of await town.rows("characters", holder && { id: holder.id })) {
    const { tools = [], gems = {}, relics = [] } = JSON.parse(row.sheet);
    for (const tool of tools) count(`tools/${tool}`);
    for (const [gem, amount] of Object.entries<number>(gems)) count(`gems/${gem}`, amount);
    for (const { id } of relics) count(`relics/${id}`);
  }
  return sums;
}

const opening = await totals();

/** Mostly what the holder has. */
async function someGoods(holder: Holder): Promise<object[]> {
  const known = Object.keys(town.oneIn(8) ? opening : await totals(holder));
  const things = Array.from({ length: Math.min(known.length, town.between(1, 2)) }, () =>
    town.pick(known),
  );
  return goods(
    Object.fromEntries(
      things.map((thing) => [thing, thing.startsWith("balances") ? town.between(1, 12) : 1]),
    ),
  );
}

async function propose(): Promise<Call> {
  const from = town.pick(holders);
  const to = town.pick(holders.filter((holder) => holder !== from));
  return [
    from.player,
    "/proposals/trade",
    {
      from_id: from.id,
      to_id: to.id,
      gives: await someGoods(from),
      gets: town.oneIn(2) ? await someGoods(to) : [],
    },
  ];
}

function step(status: string, action: string, by: "from_id" | "to_id" | "staff", body?: object) {
  return async (): Promise<Call> => {
    const row: Json = await town.recent("proposals", { kind: "trade", status }, 5);
    const user =
      by === "staff" ? town.pick(town.admins) : holders.find(({ id }) => id === row?.[by])?.player;
    return [row && user, `/proposals/${row?.id}/${action}`, body];
  };
}

async function reverseOneSide(): Promise<Call> {
  const change = await town.recent("character_changes", { kind: "trade" }, 40);
  return [
    change && admin,
    `/character_changes/${change?.id}/reverse`,
    { reason, chain: town.oneIn(2) },
  ];
}

const accept = step("open", "accept", "to_id");
const approve = step("agreed", "approve", "staff");
const DECK = [
  ...Array(8).fill(propose),
  ...Array(8).fill(accept),
  ...Array(4).fill(approve),
  reverseOneSide,
  step("open", "withdraw", "from_id"),
  step("open", "decline", "to_id"),
  step("done", "reverse", "staff", { reason, chain: true }),
];

test(`random trades on two servers conserve the total of each thing (seed ${SEED})`, async () => {
  const answers: Answer[] = [];
  for (let round = 1; round <= ROUNDS; round++) {
    const sent: Promise<Answer>[] = [];
    for (let count = town.between(2, 4); count > 0; count--) {
      const [user, path, body]: Call = await town.pick(DECK)();
      if (!user) continue;
      const twin = new Client(second.url, user.headers, user.user);
      sent.push(
        ...town.pick([[user], [twin], [user, twin]]).map((sender) => sender.post(path, body)),
      );
    }
    answers.push(...(await Promise.all(sent)));
    if (round % 10 === 0) expect(await totals()).toEqual(opening);
    if (round === ROUNDS / 2)
      expect((await publish(["trades", "review: false", "review: true"])).status).toBe(200);
  }

  expect(answers.filter(({ status }) => status >= 500).map(({ text }) => text)).toEqual([]);
  expect(await app.verify()).toEqual([]);
  const reached = new Set((await town.rows("proposals")).map(({ status }) => status));
  expect([...reached]).toEqual(
    expect.arrayContaining(["done", "reversed", "declined", "withdrawn"]),
  );
  for (const guard of [/does not have/, /cannot be reversed alone/, /carried out already/]) {
    expect(
      answers.some(({ text }) => guard.test(text)),
      `${guard}`,
    ).toBe(true);
  }
}, 600_000);
