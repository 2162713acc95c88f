import { copyFile, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { restore } from "../../../server/archive/index.ts";
import { compile, convertFiles, failingExamples } from "../../../server/compiler/index.ts";
import { describeFolder, pullFolder, syncFolder } from "../../../server/features/rules/index.ts";
import { sampleFolder, scratchFolder } from "../../compiler/folder.ts";
import { startApp } from "../../support/app.ts";
import { Client, type Json } from "../../support/client.ts";
import { createDatabase } from "../../support/database.ts";
import { Bout } from "../encounters/arena.ts";
import { type Edit, startDraft, WEAPONS } from "../workbench/drafting.ts";

/*
 * Release 0.1.0 wrote this database, and it must stay as it is. It published three versions:
 *   1. its own rules folder, unedited;
 *   2. Devil Hunter alone, with no impact for the Sword and `dp_per_ability_point: 1.5`;
 *   3. that, with `overwhelm_step: three`. This one is live.
 * A fight that began under the second is still running.
 */
const FIXTURE = "tests/fixtures/released/refused-rules.db";

const SETTINGS = "games/devil_hunter/settings.yaml";
const FIXES: Edit[] = [
  [SETTINGS, "value: 1.5", "value: 1"],
  [SETTINGS, "value: three", "value: 3"],
  [WEAPONS, "Sword, kind: melee,", "Sword, kind: melee, impact: 8,"],
];
const PROBLEMS = [
  /settings.yaml:22:\d+: With "dp_per_ability_point" at 1.5, the price/,
  /settings.yaml:26:\d+: "overwhelm_step" must be a number, but it is "three"/,
  /weapons.yaml:7:\d+: Sword needs an impact/,
].map((problem) => expect.stringMatching(problem));

function storedVersions() {
  const database = new Database(FIXTURE, { readonly: true });
  const rows = database
    .prepare(
      "select hash, files from rule_publications p join rule_contents c on c.id = hash order by p.id",
    )
    .all() as Json[];
  database.close();
  return rows.map(({ hash, files }) => ({ hash, files: JSON.parse(files) }));
}

const [unedited, older, live] = storedVersions() as Json[];

/** The community after an upgrade, with the rules folder that it had. */
async function upgraded() {
  const backup = join(await scratchFolder(), "backup.db");
  await copyFile(FIXTURE, backup);
  const database = await createDatabase();
  await restore(database.location, backup, () => {});
  const folder = await sampleFolder(live.files);
  const app = await startApp({ db: database.location, rules: folder });
  onTestFinished(() => app.stop().then(database.remove));

  async function editFolder(...[path, from, to]: Edit) {
    const file = join(folder, path);
    await writeFile(file, (await readFile(file, "utf8")).replace(from, to));
  }
  const admin = await app.storedUser("Sample admin");
  const status = (): Promise<Json> => admin.get("/rules/status").ok();
  return { app, folder, admin, status, editFolder };
}

test("the released rules folder passes, and hashes as it does once upgraded", () => {
  const { ruleSet, diagnostics } = compile(unedited.files);
  expect(diagnostics).toEqual([]);
  expect(ruleSet?.hash).toBe(compile(convertFiles(unedited.files)).ruleSet?.hash);
  expect(ruleSet && failingExamples(ruleSet, unedited.files)).toEqual([]);
});

test("live rules that are now refused keep working, until a draft fixes them", async () => {
  const { app, folder, admin, status } = await upgraded();
  expect(await status()).toMatchObject({
    hash: live.hash,
    state: "outdated",
    notice: { problems: PROBLEMS, way_out: expect.stringContaining("draft") },
  });

  const player = await app.storedUser("Test player 1");
  const { name, value } = await app.sessionCookie(player);
  await new Client(app.url, { cookie: `${name}=${value}` }).get("/me").ok();
  expect((await player.get("/rules").ok()).hash).toBe(live.hash);
  const [hero] = await player.list("characters", { filter: { owner_id: player.user.id } }).ok();
  await player.post(`/characters/${hero.id}/buy`, { purchase: "skill", target: "nerve" }).ok();
  const [running] = await admin.list("encounters").ok();
  const bout = new Bout(running.id, admin);
  const attacker = { ...hero, player };
  expect((await bout.strike(attacker, { name: "Hero II" }, { weapon: "sword" })).status).toBe(200);

  const draft = await startDraft(admin);
  expect((await admin.get(`${draft.at}/check`).ok()).problems).toHaveLength(PROBLEMS.length);
  for (const fix of FIXES) await draft.edit(...fix);
  const fixed = await draft.publish();
  expect(fixed.body).toMatchObject({ live: true });
  await bout.do(player, "advance").ok();

  // The folder still holds the old mistakes, and nothing else would be lost with it.
  expect(await status()).toMatchObject({
    state: "broken",
    notice: { way_out: expect.stringContaining("rulewarden pull") },
  });
  await pullFolder(app.runtime, folder, false);
  expect((await status()).state).toBe("in_step");

  for (const { hash } of [older, live]) {
    const body = { based_on: fixed.body.id, reason: "As it was" };
    const rollback = await admin.post(`/rule_versions/${hash}/roll_back`, body);
    const plan = await admin.get(`/rule_versions/${hash}/plan`);
    for (const { status, text } of [rollback, plan]) {
      expect([status, text]).toEqual([422, expect.stringMatching(/cannot go live again.*Sword/)]);
    }
    await admin.get(`/rule_versions/${hash}/diff?from=${fixed.body.id}`).ok();
  }
  const body = { based_on: fixed.body.id, reason: "Back to the start" };
  await admin.post(`/rule_versions/${unedited.hash}/roll_back`, body).ok();
  expect(await app.verify()).toEqual([]);
});

test("they can be fixed in the folder too, and a slip in the fix is told", async () => {
  const { app, folder, status, editFolder } = await upgraded();
  const restart = () => syncFolder(app.runtime, folder);
  expect(describeFolder(await restart())).toMatch(/work as before.*stays live.*"three"/s);
  expect(await pullFolder(app.runtime, folder, false)).toEqual({ hash: live.hash, changed: false });
  expect((await status()).state).toBe("outdated");

  for (const fix of FIXES) await editFolder(...fix);
  await editFolder(WEAPONS, "impact: 8", "impact: eight");
  await expect(pullFolder(app.runtime, folder, false)).rejects.toThrow(/never published/);
  expect((await restart()).notice?.problems).toEqual([
    ...PROBLEMS,
    "The rules folder has problems, so it was not published.",
    expect.stringContaining('"eight"'),
  ]);

  await editFolder(WEAPONS, "eight", "8");
  expect(await restart()).toMatchObject({ state: "in_step", notice: null });
});
