import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { syncFolder } from "../../server/features/rules/index.ts";
import { writeFiles } from "../../server/rule-folder.ts";
import { SAMPLE } from "../compiler/fixture.ts";
import { editWeapons } from "../compiler/folder.ts";
import { RULES_FOLDER } from "../support/app.ts";
import {
  browserTest,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const rules = await mkdtemp(join(tmpdir(), "rulewarden-rules-"));
afterAll(() => rm(rules, { recursive: true }));
await cp(RULES_FOLDER, rules, { recursive: true });
await writeFiles(rules, SAMPLE);
const { app, open } = await startConsole({ rules });
await syncFolder(app.runtime, rules);
const owner = await app.user("owner");
const player = await app.user("player");

browserTest("a player searches the rulebook, and finds house values marked", async () => {
  const page = await open("/rulebook", { as: player, game: "duel" });
  await expectText(page, "10 + Might");
  await page.getByRole("row", { name: "Graze 10 to 12" }).waitFor();
  await expectAccessible(page);

  await page.getByLabel("House rules only").check();
  const weapons = page.getByRole("table", { name: "Weapons" }).getByRole("rowheader");
  await expect.poll(() => weapons.allInnerTexts()).toEqual(["Mace"]);
  await page.getByRole("row", { name: "Mace Club 6 house Yes" }).waitFor();
  await page.getByLabel("House rules only").uncheck();

  await page.getByLabel("Search the rules").fill("weapons BLADE");
  await expect.poll(() => weapons.allInnerTexts()).toEqual(["Sword"]);
  await page.getByLabel("Search the rules").fill("zeppelin");
  await expectText(page, "No rule matches");
});

browserTest("every game's rulebook fits a phone, and a visitor reads a public one", async () => {
  await owner.put("/settings/community", { public_rulebook: true }).ok();
  for (const { id, label } of (await player.get("/rules").ok()).games) {
    const page = await open("/rulebook", { game: id, phone: true, refusals: [401] });
    await expectText(page, `${label} rulebook`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
});

browserTest("a banner says why the folder is not live, and publishes it once mended", async () => {
  await editWeapons(rules, "impact: 8", "impcat: 9");
  await syncFolder(app.runtime, rules);
  const page = await open("/rulebook", { as: owner, game: "duel" });
  await expectText(page, /weapons.yaml:2:39: .*Did you mean "impact"/);
  await screenshot(page, "rules-banner");

  await editWeapons(rules, "impcat", "impact");
  await page.getByRole("button", { name: "Publish the rules folder" }).click();
  await page.getByLabel("Reason").fill("A sharper sword");
  await pressInDialog(page, /Preview/);
  await expectText(page, "Live version");
  await pressInDialog(page, /Publish|Confirm/);
  await page.getByRole("row", { name: "Sword Blade 9" }).waitFor();
  await page.getByText("has problems").waitFor({ state: "detached" });
});
