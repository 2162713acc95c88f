import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { openApp } from "../../../server/app.ts";
import {
  describeFolder,
  publishFolder,
  pullFolder,
  syncFolder,
} from "../../../server/features/rules/index.ts";
import { rulesStatus } from "../../../server/features/rules/status.ts";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import type { Feature } from "../../../server/runtime/index.ts";
import { edited, hashOf, SAMPLE } from "../../compiler/fixture.ts";
import { editWeapons, sampleFolder } from "../../compiler/folder.ts";
import { createDatabase } from "../../support/database.ts";

const ORIGINAL = hashOf(SAMPLE);
const SHARPER = edited(["weapons", "impact: 8", "impact: 9"]);

const needsMace: Feature = {
  reviewRules: async (_context, next) =>
    next.games[0]?.rows.weapons?.some(({ id }) => id === "mace")
      ? []
      : [{ verdict: "veto", message: "Sample Hero carries a Mace." }],
};

async function community(files = SAMPLE) {
  const folder = await sampleFolder(files);
  const database = await createDatabase();
  const app = await openApp({ db: database.location, rules: folder, extraFeatures: [needsMace] });
  onTestFinished(() => app.close().then(database.remove));
  const { runtime } = app;
  const count = async (table: "rule_versions" | "rule_publications") =>
    (await runtime.store.db.selectFrom(table).select("id").execute()).length;
  return { folder, runtime, count, start: (from = folder) => syncFolder(runtime, from) };
}

it("publishes an edit, nothing for a comment, and the undoing of the edit", async () => {
  const { folder, start, count } = await community();
  expect(await start()).toMatchObject({ hash: ORIGINAL, state: "in_step", notice: null });
  await editWeapons(folder, "weapons:", "weapons: # sharp");
  await start();
  expect(await count("rule_publications")).toBe(1);

  await editWeapons(folder, "impact: 8", "impact: 9");
  expect(await start()).toMatchObject({ hash: hashOf(SHARPER), state: "in_step" });
  await editWeapons(folder, "impact: 9", "impact: 8");
  expect(await start()).toMatchObject({ hash: ORIGINAL, state: "in_step" });
  expect([await count("rule_versions"), await count("rule_publications")]).toEqual([2, 3]);
});

it.each([
  ["broken", "impact: 8", "impcat: 8", /weapons.yaml:2:39: .*mean "impact"/],
  ["refused", "mace:", "club:", /Sample Hero carries a Mace.\n.*retired: true/],
])("keeps the live rules while the folder is %s", async (state, from, to, said) => {
  const { folder, start } = await community();
  await start();
  await editWeapons(folder, from, to);
  const status = await start();
  expect(status).toMatchObject({ hash: ORIGINAL, state });
  expect(describeFolder(status)).toMatch(said);

  await editWeapons(folder, to, from);
  await editWeapons(folder, "impact: 8", "impact: 9");
  expect(await start()).toMatchObject({ hash: hashOf(SHARPER), state: "in_step" });
});

it("drops the notice without a restart once the mistake is undone", async () => {
  const { folder, runtime, start, count } = await community();
  await start();
  await editWeapons(folder, "impact", "impcat");
  await start();
  await editWeapons(folder, "impcat", "impact");
  expect(await publishFolder(runtime, folder, "Mended")).toEqual({
    hash: ORIGINAL,
    changed: false,
  });
  expect((await rulesStatus(runtime.store.db, folder, ORIGINAL)).notice).toBeNull();
  expect(await count("rule_publications")).toBe(1);
});

it("keeps the live rules when the folder is gone", async () => {
  const { folder, start } = await community();
  await start();
  await rm(folder, { recursive: true });
  expect(await start()).toMatchObject({ hash: ORIGINAL, state: "broken" });
});

it("cannot start on a broken folder with nothing live", async () => {
  const { start } = await community(edited(["weapons", "8", "eight"]));
  await expect(start()).rejects.toThrow(/weapons.yaml:2:47/);
});

it("never publishes another folder unasked, nor the old one after that", async () => {
  const { runtime, start } = await community();
  await start();
  const other = await sampleFolder(SHARPER);
  const status = await start(other);
  expect(status).toMatchObject({ hash: ORIGINAL, state: "diverged" });
  expect(describeFolder(status)).toMatch(/rulewarden pull.*rulewarden publish/);

  await publishFolder(runtime, other, "Moved to a new disk");
  expect(await start()).toMatchObject({ hash: hashOf(SHARPER), state: "diverged" });
});

it("follows a folder that was moved unchanged", async () => {
  const { start } = await community();
  await start();
  const moved = await sampleFolder();
  await start(moved);
  await editWeapons(moved, "impact: 8", "impact: 9");
  expect(await start(moved)).toMatchObject({ hash: hashOf(SHARPER), state: "in_step" });
});

it("pulls the live rules, after which the folder's edits publish again", async () => {
  const { folder, runtime, start } = await community();
  await start();
  const fewer = SHARPER.filter(({ path }) => !path.endsWith("examples.yaml"));
  await publishFolder(runtime, await sampleFolder(fewer), "Elsewhere");

  await pullFolder(runtime, folder, false);
  expect(hashOf(await readRuleFolder(folder))).toBe(hashOf(fewer));
  await editWeapons(folder, "impact: 9", "impact: 7");
  const status = await start();
  expect(status.state).toBe("in_step");
  expect(status.hash).not.toBe(hashOf(fewer));
});

it.each(["impact: 7", "impact: 6 # ask the pack"])(
  "pulls over `%s` only by force",
  async (edit) => {
    const { folder, runtime, start } = await community();
    await start();
    await publishFolder(runtime, await sampleFolder(SHARPER), "Elsewhere");
    await editWeapons(folder, "impact: 6", edit);
    const weapons = () => readFile(join(folder, "games", "duel", "weapons.yaml"), "utf8");

    await expect(pullFolder(runtime, folder, false)).rejects.toThrow(/never published/);
    expect(await weapons()).toContain(edit);
    await pullFolder(runtime, folder, true);
    expect(await weapons()).not.toContain(edit);
  },
);
