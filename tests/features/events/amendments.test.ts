import { afterAll, afterEach, describe, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { castOf, gets, reason } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { admin, second, hunter, paid, read } = await castOf(app);

function amend({ path }: { path: string }, outcomes: object[], more = {}) {
  return admin.post(`${path}/amend`, { outcomes, reason, ...more });
}

describe("a reversed row", () => {
  async function halfReversed() {
    const [reversed, other] = [await hunter(), await hunter()];
    const event = await paid([gets(reversed, 5), gets(other, 5)]);
    const { version } = await admin.get(event.path).ok();
    const [row] = await event.rows();
    await second.post(`/event_outcomes/${row.id}/reverse`, { reason }).ok();
    const points = async () => [
      (await read(reversed)).balances.dp,
      (await read(other)).balances.dp,
    ];
    return { event, reversed, other, version, points };
  }

  test("is not paid by an amendment of another row, changed or not", async () => {
    const { event, reversed, other, points } = await halfReversed();
    for (const dp of [5, 7]) {
      const { body } = await amend(event, [gets(reversed, dp), gets(other, 6)]);
      expect(body.errors["outcomes.0"]).toContain("This payout was reversed");
    }
    expect(await points()).toEqual([0, 5]);
  });

  test("is not paid by a request from before the reversal", async () => {
    const { event, reversed, version, points } = await halfReversed();
    const stale = await amend(event, [gets(reversed, 7)], { version });
    expect(stale.body.message).toContain("has changed since you opened it");
    const unasked = await amend(event, [gets(reversed, 7)], { pay_again: [] });
    expect(unasked.body.errors["outcomes.0"]).toContain("This payout was reversed");
    expect(await points()).toEqual([0, 5]);
  });

  test("is paid again, once, when that is asked for", async () => {
    const { event, reversed, other, points } = await halfReversed();
    const send = () => amend(event, [gets(reversed, 7), gets(other, 6)], { pay_again: [reversed] });
    await send().ok();
    expect((await send()).body.message).toContain("That is what was paid");
    expect(await points()).toEqual([7, 6]);
  });
});

describe("equal items from two events", () => {
  const AXE = { items: ["axe"] };
  const weaponsOf = async (id: string) => (await read(id)).sheet.weapons;
  const correct = (id: string, correction: string): Promise<Json> =>
    admin.post(`/characters/${id}/correct`, { correction, item: "axe", reason }).ok();
  const takeBack = {
    amending: (event: Json, id: string) => amend(event, [gets(id, 1)]).ok(),
    reversing: (event: Json) => admin.post(`${event.path}/reverse`, { reason, chain: true }).ok(),
  };

  test.each(Object.entries(takeBack))(
    "%s the event whose axe is gone leaves the other's",
    async (_name, take) => {
      const id = await hunter();
      const first = await paid([gets(id, 1, AXE)]);
      await correct(id, "remove_item");
      const later = await paid([gets(id, 1, AXE)]);
      await take(first, id);
      expect(await weaponsOf(id)).toEqual(["axe"]);
      await take(later, id);
      expect(await weaponsOf(id)).toEqual([]);
    },
  );

  test.each(Object.entries(takeBack))("%s each takes one axe each", async (_name, take) => {
    const id = await hunter();
    await correct(id, "grant_item");
    const [first, later] = [await paid([gets(id, 1, AXE)]), await paid([gets(id, 1, AXE)])];
    await takeBack.amending(first, id);
    expect(await weaponsOf(id)).toEqual(["axe", "axe"]);
    await take(later, id);
    await takeBack.reversing(first);
    expect(await weaponsOf(id)).toEqual(["axe"]);
  });

  test("an axe that was removed does not cost the character an older one", async () => {
    const id = await hunter();
    const [older, newer] = [await paid([gets(id, 1, AXE)]), await paid([gets(id, 1, AXE)])];
    await correct(id, "remove_item");
    await takeBack.reversing(newer);
    expect(await weaponsOf(id)).toEqual(["axe"]);
    await takeBack.amending(older, id);
    expect(await weaponsOf(id)).toEqual([]);
  });

  test("an axe whose removal was reversed is the event's again", async () => {
    const id = await hunter();
    const event = await paid([gets(id, 1, AXE)]);
    const { change_id } = await correct(id, "remove_item");
    await admin.post(`/character_changes/${change_id}/reverse`, { reason }).ok();
    await takeBack.amending(event, id);
    expect(await weaponsOf(id)).toEqual([]);
  });
});

test("an event stays applied by whoever applied it, when another admin pays a late row", async () => {
  const [early, late] = [await hunter(), await hunter()];
  const event = await paid([gets(early, 1)]);
  const { applied_at } = await admin.get(event.path).ok();
  app.clock.advance({ days: 1 });
  await second.post(`${event.path}/set_outcomes`, { outcomes: [gets(late, 1)] }).ok();
  expect(await second.post(`${event.path}/apply`).ok()).toMatchObject({
    applied_by_name: "Mara",
    applied_at,
  });
  expect((await second.post(`${event.path}/apply`)).body.message).toContain("Mara has already");
  expect((await event.rows()).map((row) => row.settled_by_name)).toEqual(["Mara", "Noor"]);
});
