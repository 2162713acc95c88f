import { afterAll, expect, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import { applyFor, applyForCharacter, decide, HUNTER, SWEEP } from "./forms.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const reviewer = await app.user("reviewer", "Wombat");
const player = await app.user("player", "Quokka");

const data = { ...HUNTER, name: "Quokka one", context: "Quokka context" };
const first = await applyForCharacter(player, data).ok();
const path = `/applications/${first.id}`;
await reviewer.post(`${path}/take`).ok();
await reviewer.post(`${path}/add_note`, { text: "Wombat note" }).ok();
await decide(reviewer, first, "request_changes", { notes: "Wombat asks" }).ok();
const second = await player
  .post(`${path}/resubmit`, { data: { ...data, name: "Quokka two" }, response: "Quokka answers" })
  .ok();
const { character_id } = await decide(reviewer, second, "approve", { notes: "Wombat agrees" }).ok();
const open = await applyFor(player, { id: character_id, game: first.game }, "technique", {
  ...SWEEP,
  name: "Quokka kick",
}).ok();

async function tablesHolding(word: string): Promise<string[]> {
  const found = [];
  for (const { name } of TABLES) {
    const rows = await untyped(app.store.db).selectFrom(name).selectAll().execute();
    if (JSON.stringify(rows).toLowerCase().includes(word)) found.push(name);
  }
  return found;
}

test("a download holds the player's applications and notices, and no staff note", async () => {
  const own = await player.get("/account/data").ok();
  expect([own.applications.length, own.notices.length]).toEqual([2, 2]);
  expect(JSON.stringify(own)).not.toContain("Wombat note");
  expect((await reviewer.get("/account/data").ok()).applications).toEqual([]);
});

test.each([
  ["wombat", reviewer],
  ["quokka", player],
])("erasing %s leaves no word of theirs, and the numbers stay", async (word, user) => {
  expect(await tablesHolding(word)).not.toEqual([]);
  await owner.post(`/users/${user.id}/erase`, { reason: "They asked." }).ok();
  expect(await tablesHolding(word)).toEqual([]);
  expect((await owner.get(path).ok()).data.stats).toEqual(HUNTER.stats);
  expect(await app.verify()).toEqual([]);
});

test("an erased player's application leaves the queue", async () => {
  expect((await owner.get(`/applications/${open.id}`).ok()).status).toBe("closed");
});
