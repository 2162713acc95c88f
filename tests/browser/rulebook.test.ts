import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect } from "vitest";
import { syncFolder } from "../../server/features/rules/index.ts";
import { writeFiles } from "../../server/rule-folder.ts";
import { SAMPLE } from "../compiler/fixture.ts";
import { editWeapons } from "../compiler/folder.ts";
import { HUMAN } from "../games/devil-hunter/cast.ts";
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
  await page.getByRole("navigation", { name: "The rules" }).getByText("Characters").click();
  await page.getByText("10 + might").waitFor({ state: "hidden" });
  await page.getByText("Formula").first().click();
  await expectText(page, "10 + might");
  await page.getByRole("link", { name: "Next: Tables" }).click();
  await page.getByRole("row", { name: "Graze 10 to 12" }).waitFor();
  await expectAccessible(page);

  await page.getByRole("link", { name: "Duel rulebook" }).click();
  await page.getByLabel("House rules and defaults only").check();
  const weapons = page.getByRole("table", { name: "Weapons" }).getByRole("rowheader");
  await expect.poll(() => weapons.allInnerTexts()).toEqual(["Mace"]);
  await page.getByRole("row", { name: "Mace Club 6 house Yes" }).waitFor();
  await page.getByLabel("House rules and defaults only").uncheck();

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
    await page.getByRole("link", { name: "All on one page" }).click();
    await page.getByRole("button", { name: "Print" }).waitFor();
    expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
  }
});

browserTest("a player on a phone goes from a sheet to its rule, and reads of fights", async () => {
  const game = "devil_hunter";
  const sheet = { ...HUMAN, weapons: ["sword"] };
  const { id } = await owner.post("/characters", { game, owner_id: player.id, sheet }).ok();
  const page = await open(`/characters/${id}/show`, { as: player, game, phone: true });
  await page.getByRole("link", { name: "Stats in the rulebook" }).click();
  await page.getByRole("rowheader", { name: "AGI" }).first().waitFor();
  await screenshot(page, "rulebook-linked");

  await page.goto(`${app.url}/#/rulebook?rule=tables.weapons.sword`);
  const sword = page.getByRole("table", { name: "Weapons" }).getByRole("row", { name: /^Sword/ });
  await sword.getByRole("cell").last().scrollIntoViewIfNeeded();
  expect((await sword.getByRole("rowheader").boundingBox())?.x).toBeGreaterThanOrEqual(0);
  await screenshot(page, "rulebook-table");

  await page.getByRole("link", { name: "Devil Hunter rulebook" }).click();
  await screenshot(page, "rulebook-contents");
  await page.getByRole("navigation", { name: "Chapters" }).getByText(/fight/i).first().click();
  await expectText(page, "Melee accuracy: 1d10 + TEC + Close Combat + modifiers");
  await screenshot(page, "rulebook-fights");
  await expectAccessible(page);
});

browserTest("a banner says why the folder is not live, and publishes it once mended", async () => {
  await editWeapons(rules, "impact: 8", "impcat: 9");
  await syncFolder(app.runtime, rules);
  const page = await open("/rulebook/all-tables", { as: owner, game: "duel" });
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
