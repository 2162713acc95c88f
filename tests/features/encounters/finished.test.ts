import { afterAll, expect, test, vi } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { openTable } from "../../games/table.ts";
import { LAMPLIGHTERS, rulesWithOnly, WICK } from "../../low-code/community.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { reason } from "./arena.ts";

const rules = await rulesWithOnly(LAMPLIGHTERS);
const app = await startApp({ rules });
afterAll(app.stop);
const { admin, hero, encounter } = await openTable(app, "lamplighters", WICK);
// The Heat then rests on the sheet, and not on the dice alone.
const stock = (await readRuleFolder(rules)).map(({ path, text }) => ({
  path,
  text: text.replace("value: sum(flint)", "value: sum(flint) + input.knack"),
}));

async function publish(added: Record<string, string>) {
  const more = Object.entries(added).map(([name, text]) => ({
    path: `games/lamplighters/${name}`,
    text,
  }));
  const based_on = (await admin.get("/rules").ok()).hash;
  await admin.post("/rule_versions/publish", { files: [...stock, ...more], based_on, reason }).ok();
}

function publishCondition(label: string) {
  const encounters = { label: "Rounds", conditions: { lit: { label, when: "oil >= 0" } } };
  return publish({ "encounters.yaml": JSON.stringify({ encounters }) });
}

const DRAFT = { game: "lamplighters", name: "A round" };

test("what is finished, drafted or only watched is read without its version of the rules", async () => {
  const [wick, other] = [await hero(), await hero()];
  for (const label of ["First", "Second"]) {
    await publishCondition(label);
    const scene = await encounter([wick]);
    await scene.act(wick, "light", { knack: "climb" }).ok();
    await scene.end();
  }
  await wick.player.post("/encounters", DRAFT).ok();
  const { id } = await wick.player.post("/encounters", DRAFT).ok();
  await wick.player.post(`/encounters/${id}/cancel`).ok();
  const running = await encounter([other]);
  await publishCondition("Third");

  // A ledger notes each version's currencies, once.
  await wick.player.get("/account/data").ok();
  const loads = vi.spyOn(app.runtime.rules, "byHash");
  const filter = { status: "completed" };
  const finished: Json[] = await admin.list("encounters", { filter, sort: ["id", "ASC"] }).ok();
  expect(finished.map(({ actors }) => actors[0].conditions[0].label)).toEqual(["First", "Second"]);
  expect(await wick.player.list("encounters").ok()).toHaveLength(5);
  for (const [user, hidden] of [
    [wick.player, false],
    [other.player, true],
  ] as const) {
    const rolls: Json[] = await user.list("encounter_log", { filter: { kind: "roll" } }).ok();
    expect(rolls.map(({ checks }) => checks[0].figures[0].hidden)).toEqual([hidden, hidden]);
  }
  for (const path of ["/encounters.csv", "/encounter_log.csv", "/account/data"]) {
    expect((await wick.player.get(path)).status, path).toBe(200);
  }
  await admin.get("/dashboard").ok();
  expect(await app.verify()).toEqual([]);
  expect(loads).not.toHaveBeenCalled();

  await running.read(other.player);
  expect(loads).toHaveBeenCalledOnce();
  loads.mockRestore();
});

test("a finished board follows a new name, and is erased with its player", async () => {
  await publishCondition("{name} is lit");
  const wick = await hero({ name: "Zqwick" });
  const scene = await encounter([wick]);
  expect((await scene.end()).actors[0].conditions[0].label).toBe("Zqwick is lit");
  await wick.player.put(`/characters/${wick.id}`, { sheet: { name: "Zqtaper" } }).ok();
  expect((await scene.read()).actors[0].name).toBe("Zqtaper");

  const owner = await app.user("owner");
  await owner.post(`/users/${wick.player.id}/erase`, { reason }).ok();
  const rows = await app.store.db.selectFrom("encounters").selectAll().execute();
  expect(JSON.stringify(rows)).not.toMatch(/Zq(wick|taper)/);
});

test("a player has only so many encounters open, even when asking for them at once", async () => {
  const { player } = await hero();
  const answers = await Promise.all(
    Array.from({ length: 22 }, () => player.post("/encounters", DRAFT)),
  );
  const refusals = answers.filter(({ status }) => status === 409).map(({ body }) => body.message);
  expect(refusals).toEqual(Array(2).fill(expect.stringMatching(/open at once is 20/)));

  const { id } = answers.filter(({ status }) => status < 300)[0].body;
  await player.post(`/encounters/${id}/cancel`).ok();
  await player.post("/encounters", DRAFT).ok();
  for (let count = 0; count < 21; count++) await admin.post("/encounters", DRAFT).ok();
});
