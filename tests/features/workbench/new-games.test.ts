import { afterAll, expect, test } from "vitest";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { MARROW } from "../../games/bloodsuckers/cast.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { startDraft, WEAPONS } from "./drafting.ts";

const app = await startApp();
afterAll(app.stop);
const keeper = await app.user("admin");
const player = await app.user("player");

async function approved(game: string, data: object) {
  const { id } = await player.post("/applications", { game, kind: "character", data }).ok();
  const { character_id } = await keeper.post(`/applications/${id}/approve`, { revision: 1 }).ok();
  return player.get(`/characters/${character_id}`).ok();
}

async function defaultsOf(game: string): Promise<Json[]> {
  return (await player.get("/rules/defaults").ok()).filter((each: Json) => each.game === game);
}

test("a community that publishes only from the console does not count as using the folder", async () => {
  await (await startDraft(keeper, [WEAPONS, "impact: 6", "impact: 7"])).publish();
  await syncFolder(app.runtime, RULES_FOLDER);
  const status = () => keeper.get("/rules/status").ok();
  expect(await status()).toMatchObject({ state: "diverged", folder_in_use: false });
  await keeper.post("/rule_versions/publish_folder", { reason: "Back" }).ok();
  expect((await status()).folder_in_use).toBe(true);
});

test("a blank game gets a field and a chapter, and is played", async () => {
  const draft = await startDraft(keeper);
  const { path } = await draft.act("add_game", { label: "Sky Pirates" }).ok();
  const field = { type: "number", label: "Nerve", min: 1, max: 5 };
  await draft.act("set_field", { path, field }).ok();
  await draft.act("add_chapter", { game: "sky_pirates", title: "First steps" }).ok();
  expect((await draft.publish()).status).toBeLessThan(300);

  const { sheet } = await approved("sky_pirates", { name: "Sample pirate", nerve: 3 });
  expect(sheet.nerve).toBe(3);
  const { games } = await player.get("/rules").ok();
  expect(games.find(({ id }: Json) => id === "sky_pirates").chapter_texts).toEqual({
    first_steps: "# First steps",
  });
});

test("each shipped game can be the start of another", async () => {
  const draft = await startDraft(keeper);
  const starters = await keeper.get("/rules/starters").ok();
  expect(starters.map(({ id }: Json) => id)).toContain("d20");
  for (const { id, label } of starters) {
    await draft.act("add_game", { label: `Our ${label}`, from: id }).ok();
  }
  expect(await draft.problems()).toEqual([]);
  expect((await draft.publish()).status).toBeLessThan(300);
  expect((await approved("our_bloodsuckers", MARROW)).game).toBe("our_bloodsuckers");
  expect((await defaultsOf("our_bloodsuckers")).length).toBe(
    (await defaultsOf("bloodsuckers")).length,
  );
}, 120_000);

test("a default is the community's own once it is changed or adopted", async () => {
  const path = "games/devil_hunter/weapons.yaml";
  const find = async (subject: string) =>
    (await defaultsOf("devil_hunter")).find((it) => it.subject === subject && it.field === "Range");
  const [pistol, rifle] = [await find("Pistol"), await find("Rifle")];
  expect(pistol).toMatchObject({ value: "Medium", file: path, adopted: false });

  expect((await player.post("/rules/adopt_defaults", { defaults: [rifle.id] })).status).toBe(403);
  await keeper.post("/rules/adopt_defaults", { defaults: [rifle.id] }).ok();
  expect((await find("Rifle")).adopted).toBe(true);
  const [entry] = await keeper.list("audit").ok();
  expect(JSON.stringify(entry)).toContain("Rifle: Range");
  await keeper.post("/rules/adopt_defaults", { defaults: [rifle.id], adopted: false }).ok();
  expect((await find("Rifle")).adopted).toBe(false);

  await (await startDraft(keeper, [path, "38, range: medium", "38, range: close"])).publish();
  expect(await find("Pistol")).toBeUndefined();
  expect((await keeper.post("/rules/adopt_defaults", { defaults: [pistol.id] })).status).toBe(422);
  expect(await app.verify()).toEqual([]);
}, 120_000);

test("someone whose draft a colleague published is told so", async () => {
  const colleague = await app.user("admin", "Sample colleague");
  const draft = await startDraft(keeper, [
    "games/devil_hunter/weapons.yaml",
    "impact: 8",
    "impact: 9",
  ]);
  await draft.publish(colleague);
  expect(JSON.stringify(await keeper.list("notices").ok())).toContain("Sample colleague");
  expect(await colleague.list("notices").ok()).toEqual([]);
});
