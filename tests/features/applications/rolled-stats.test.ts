import { afterAll, expect, test } from "vitest";
import { rulesWithOnly } from "../../low-code/community.ts";
import { DELVERS } from "../../low-code/delvers.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";

const app = await startApp({ rules: await rulesWithOnly(DELVERS) });
afterAll(app.stop);
const admin = await app.user("admin");

const data = { name: "Sample delver", weapon: "maul" };
const FACES = [6, 6, 1, 6, 2, 2, 2, 1, 3, 4, 5, 3];
const SCORES = { might: 18, grace: 6, wits: 12 };

function apply(player: Client, more: object = {}, query = "") {
  const body = { game: "delvers", kind: "character", data: { ...data, ...more } };
  return player.post(`/applications${query}`, body);
}

const values = ({ rolled }: Json) => rolled.map(({ value }: Json) => value);

test("stats are rolled once, whatever the player tries, until a character has them", async () => {
  const player = await app.user("player");
  app.dice.queue(...FACES);
  expect((await apply(player, { weapon: "spoon" })).status).toBe(422);
  expect((await apply(player, { scores: SCORES })).status).toBe(422);
  expect((await apply(player, {}, "?preview=true")).status).toBe(422);
  expect(app.dice.queued).toEqual(FACES);

  const first = await apply(player).ok();
  expect(values(first)).toEqual([18, 6, 12]);
  expect((await apply(player)).body.detail).toMatch(/one character at a time/);
  await player.post(`/applications/${first.id}/withdraw`).ok();

  const at = `/applications/${(await apply(player).ok()).id}`;
  await admin.post(`${at}/request_changes`, { revision: 1, notes: "A lighter weapon" }).ok();
  const revised = { data: { ...data, weapon: "dagger" }, response: "Done" };
  expect((await player.post(`${at}/resubmit`, revised).ok()).rolled).toEqual(first.rolled);
  const { character_id } = await admin.post(`${at}/approve`, { revision: 2 }).ok();
  expect(await player.get(`/characters/${character_id}`).ok()).toMatchObject({
    sheet: { scores: SCORES, weapon: "dagger" },
  });

  app.dice.queue(...Array(12).fill(1));
  expect(values(await apply(player, { name: "Second delver" }).ok())).toEqual([3, 3, 3]);
  expect(await app.verify()).toEqual([]);
});

test("the audit log has each roll with its dice", async () => {
  app.dice.queue(...FACES);
  const { id } = await apply(await app.user("player")).ok();
  const [entry] = await admin.list("audit", { filter: { record_id: id } }).ok();
  expect(entry.changes).toContainEqual(
    expect.objectContaining({
      label: "Rolled Might",
      after: expect.stringMatching(/^18 \(6, 6, 1.*, 6\)$/),
    }),
  );
});
