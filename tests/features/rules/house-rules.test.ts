import { copyFile, readFile } from "node:fs/promises";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { restore } from "../../../server/archive/index.ts";
import { compile } from "../../../server/compiler/index.ts";
import { syncFolder } from "../../../server/features/rules/index.ts";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { sampleFolder, scratchFolder } from "../../compiler/folder.ts";
import { rulewarden } from "../../operations/support/processes.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { createDatabase } from "../../support/database.ts";
import { Bout, reason } from "../encounters/arena.ts";

/*
 * Release 0.1.0 wrote this database, and beside it each log as three users read it. Leave both alone.
 * Its Devil Hunter has a name of its own, a Sword with impact 10, Assist as a Minor "Lend a hand",
 * and a new action, "Wriggle free". A fight of each game is in mid-turn, and two more are finished.
 */
const FIXTURE = "tests/fixtures/released/house-rules";
const WEAPONS = "games/devil_hunter/weapons.yaml";

function storedFiles(): Json[] {
  const database = new Database(`${FIXTURE}.db`, { readonly: true });
  const files = database.prepare("select files from rule_contents").pluck().get() as string;
  database.close();
  return JSON.parse(files);
}

async function upgraded() {
  const backup = join(await scratchFolder(), "backup.db");
  await copyFile(`${FIXTURE}.db`, backup);
  const database = await createDatabase();
  await restore(database.location, backup, () => {});
  const folder = await sampleFolder(storedFiles());
  const app = await startApp({ db: database.location, rules: folder });
  onTestFinished(() => app.stop().then(database.remove));
  const manager = await app.storedUser("Sample manager");
  return { app, folder, manager, admin: await app.storedUser("Sample admin") };
}

function lineOf({ text, checks }: Json): string {
  const figures: Json[] = checks.flatMap((check: Json) => check.figures);
  return [text, ...figures.map(({ id, value, hidden }) => `${id}=${hidden ? "?" : value}`)].join(
    " ",
  );
}

async function running(manager: Client, game: string): Promise<Bout> {
  const [{ id }] = await manager.list("encounters", { filter: { game, status: "active" } }).ok();
  return new Bout(id, manager);
}

test("each viewer reads the old logs as before", async () => {
  const { app } = await upgraded();
  const seen = JSON.parse(await readFile(`${FIXTURE}.logs.json`, "utf8"));
  expect(Object.keys(seen)).toHaveLength(3);
  for (const [name, logs] of Object.entries<Json>(seen)) {
    const viewer = await app.storedUser(name);
    for (const [id, lines] of Object.entries(logs)) {
      expect((await new Bout(id, viewer).log()).map(lineOf)).toEqual(lines);
    }
  }
});

test("its fights go on from where they stood, with its own edits", async () => {
  const { app, manager } = await upgraded();
  const fight = await running(manager, "devil_hunter");
  const [defender, onlooker] = [
    await app.storedUser("Test player 2"),
    await app.storedUser("Sample onlooker"),
  ];
  const { id: actor_id } = await fight.actor({ name: "Hero II" }, defender);
  await fight.do(defender, "act", { actor_id, action: "defend", defense: "dodge" }).ok();
  const attack = (await fight.log(onlooker)).findLast(({ kind }) => kind === "attack");
  expect(lineOf(attack)).toMatch(/ogre attacks Hero II with a hidden ability.* accuracy=\?/);

  const { form } = (await fight.read()).tools.find(
    ({ action }: Json) => action === "resolve_effect",
  );
  const ruling = { effect_id: form.properties.effect_id.enum[0], outcome: "It lifts" };
  await fight.do(manager, "act", { action: "resolve_effect", ...ruling }).ok();
  expect(JSON.stringify([await fight.read(onlooker), await fight.log(onlooker)])).not.toMatch(
    /Ogre's|hidden fog/,
  );

  const { id: bound } = await fight.actor({ name: "Hero I" });
  const restrain = { action: "apply_condition", target_id: bound, condition: "restrained", reason };
  await fight.do(manager, "act", restrain).ok();
  await fight.do(manager, "advance").ok();
  const { options } = await fight.actor({ name: "Hero I" });
  expect(options).toContainEqual(expect.objectContaining({ label: "Lend a hand", cost: "Minor" }));
  await fight.do(manager, "act", { actor_id: bound, action: "wriggle", reason }).ok();
  expect((await fight.log()).at(-1).text).toBe("Hero I is no longer Restrained.");

  const conflict = await running(manager, "vampire_v5");
  expect((await conflict.do(manager, "advance", { reason }).ok()).round).toBe(2);
  const scene = await running(manager, "bloodsuckers");
  expect((await scene.read()).awaited).toMatchObject([{ to: "name the Clot" }]);
  await scene.do(manager, "act", { action: "write_note", text: "An alarm" }).ok();
  for (const each of [fight, conflict, scene]) {
    const fates = Object.fromEntries((await each.read()).dying.map((id: string) => [id, "stable"]));
    await each.do(manager, "end", { fates }).ok();
  }

  const next = await manager
    .post("/encounters", { game: "devil_hunter", name: "Anew", risk: "combat" })
    .ok();
  const [{ id: stat_block_id }] = await manager
    .list("bestiary", { filter: { game: "devil_hunter" } })
    .ok();
  await manager.post(`/encounters/${next.id}/add_npcs`, { stat_block_id, count: 2 }).ok();
  expect((await manager.post(`/encounters/${next.id}/start`).ok()).round).toBe(1);
  expect(await app.verify()).toEqual([]);
});

test("its rules are converted by a publication, and its folder by a command", async () => {
  const { app, admin, folder } = await upgraded();
  const [latest, first] = await admin.list("rule_versions").ok();
  expect([latest.live, first.live]).toEqual([true, false]);
  expect(await readRuleFolder(folder)).toHaveLength(storedFiles().length);

  expect((await rulewarden("upgrade", "--rules", folder)).code).toBe(0);
  const files = await readRuleFolder(folder);
  expect(files.find(({ path }) => path === WEAPONS)?.text).toContain("# Our swords cut deeper.");
  expect(files.filter(({ path }) => path.includes("fight_actions"))).toEqual([]);
  expect(compile(files).ruleSet?.hash).toBe(latest.id);
  expect(await syncFolder(app.runtime, folder)).toMatchObject({ state: "in_step", notice: null });
  expect((await rulewarden("upgrade", "--rules", folder)).stdout).toMatch(/needs no upgrade/);
});

test("each newer game is offered as a draft, merged with its edits", async () => {
  const { admin } = await upgraded();
  const shipped = compile(await readRuleFolder("schema")).ruleSet?.games ?? [];
  const offered = async () =>
    (await admin.get("/rules/updates").ok()).map(({ game }: Json) => game);
  expect(await offered()).toEqual(shipped.map(({ id }) => id));
  const raid = { game: "devil_hunter", name: "Raid", risk: "event_lethal" };
  await admin.post("/encounters", raid).ok();
  for (const { id: game } of shipped) {
    const { id, version } = await admin.post("/rule_drafts/update_game", { game }).ok();
    expect((await admin.get(`/rule_drafts/${id}/check`).ok()).problems).toEqual([]);
    await admin
      .post("/rule_versions/publish_draft", { draft_id: id, draft_version: version, reason })
      .ok();
  }
  expect(await offered()).toEqual([]);
  expect((await admin.post("/encounters", raid)).body.message).toMatch(/needs an event/);

  const [hunters, ...unedited] = (await admin.get("/rules").ok()).games;
  expect(unedited).toEqual(JSON.parse(JSON.stringify(shipped.slice(1))));
  expect(hunters).toMatchObject({
    label: "Sample hunters",
    encounters: { actions: { assist: { spends: "minor" }, wriggle: {} } },
  });
  expect(hunters.rows.weapons).toContainEqual(expect.objectContaining({ id: "sword", impact: 10 }));
  expect(hunters.rows.severities.at(-1)).toMatchObject({ incapacitates: true });
});
