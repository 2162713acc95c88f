import type { Page } from "playwright-core";
import { expect } from "vitest";
import { applyForCharacter } from "../features/applications/forms.ts";
import { createSample, publishEdited, reason } from "../features/characters/fixture.ts";
import { openArena, QUICK, SLOW } from "../features/encounters/arena.ts";
import { castOf, gets } from "../features/events/cast.ts";
import { setStage } from "../features/scenes/stage.ts";
import { startDraft, WEAPONS } from "../features/workbench/drafting.ts";
import {
  browserTest,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const { owner, admin, second, player, hunter, paid } = await castOf(app);
const game = "devil_hunter";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

browserTest("an event stays paid by whoever first paid it", async () => {
  const event = await paid([gets(await hunter(), 1)]);
  await second.post(`${event.path}/set_outcomes`, { outcomes: [gets(await hunter(), 1)] }).ok();
  await second.post(`${event.path}/apply`).ok();
  await expectText(await open(`${event.path}/show`, { as: admin }), /Paid by Mara/);
});

browserTest("a player who has applied for a character is not told to apply", async () => {
  const newcomer = await app.user("player");
  const page = await open("/", { as: newcomer, game });
  await expectText(page, "You have no active character");
  const { title } = await applyForCharacter(newcomer).ok();
  await page.reload();
  await expectText(page, `You have applied for ${title}`);
  expect(await page.getByRole("link", { name: "Apply for a character" }).count()).toBe(0);
});

browserTest("an emptied community name is refused, and not called saved", async () => {
  const page = await open("/settings", { as: owner });
  await page
    .getByLabel(/^(Community name|Name)/)
    .first()
    .fill("");
  await press(page, "Save");
  await expectText(page, "Required.");
  expect(await page.getByText("The settings are saved.").count()).toBe(0);
});

browserTest("a scene with a date and no time shows that date, far to the west", async () => {
  const { part, submit } = await setStage(app);
  const [own, other] = [await part("Sample one"), await part("Sample two")];
  const played_at = app.clock.now().toISOString().slice(0, 10);
  const { id } = await submit([own, other], { played_at }).ok();
  const page = await open(`/scenes/${id}/show`, { as: own.player, zone: "America/Los_Angeles" });
  const date = new Date(played_at).toLocaleDateString("en-US", {
    dateStyle: "medium",
    timeZone: "UTC",
  });
  await page.getByRole("definition").getByText(date, { exact: true }).first().waitFor();
});

browserTest(
  "a large audit entry opens whole, and an erased user is no choice of owner",
  async () => {
    const ids = [];
    for (let count = 0; count < 60; count++) ids.push(await hunter(`Sample extra ${count}`));
    await paid(
      ids.map((id) => gets(id, 1)),
      "A crowd",
    );
    const page = await open("/audit", { as: owner, game });
    await page.getByRole("button", { name: "Apply", exact: true }).first().click();
    const named = page.getByRole("dialog").getByText(/^Sample extra/);
    await expect.poll(() => named.count()).toBeGreaterThanOrEqual(60);

    await owner.post(`/users/${(await app.user("player")).id}/erase`, { reason }).ok();
    const form = await open("/characters/create", { as: owner, game });
    await form.getByRole("combobox", { name: "Player" }).click();
    await form.getByRole("option", { name: "Pia" }).waitFor();
    expect(await form.getByRole("option", { name: /erased/i }).count()).toBe(0);
  },
);

browserTest("seven tabs on one fight leave the console working, and each follows it", async () => {
  const { hero, started } = await openArena(app);
  const [aki, ren] = [await hero(QUICK), await hero(SLOW)];
  const bout = await started("combat", [aki, ren]);
  const first = await open(`/encounters/${bout.id}/show`, { as: aki.player });
  await expectText(first, "has the turn");
  let last = first;
  for (let count = 0; count < 6; count++) {
    last = await first.context().newPage();
    await last.goto(first.url());
    await expectText(last, "has the turn");
  }
  await press(last, "End turn");
  for (const tab of [last, first]) await expectText(tab, `${ren.name} has the turn`);
});

browserTest("an edit that beats the editor's first check is still checked", async () => {
  const draft = await startDraft(admin);
  const page = await open("/workbench", { as: admin, game });
  const saved = page.waitForResponse(/save_file/);
  await page.route(/\/check$/, async (route) => {
    const response = await route.fetch();
    await saved;
    await route.fulfill({ response }).catch(() => {});
  });
  await page.goto(`${app.url}/#/workbench/drafts/${draft.id}?view=text`);
  await page.getByRole("textbox", { name: /The text of/ }).press("ControlOrMeta+End");
  await page.keyboard.insertText("stray: [");
  await expectText(page, /Saved, with \d+ problem/);
});

browserTest("a simulation's results go when another draft is chosen", async () => {
  const draft = await startDraft(admin, [WEAPONS, "impact: 8", "impact: 9"]);
  await hunter("Sample rival");
  await hunter("Sample champion");
  const page = await open(`/workbench/simulate?draft=${draft.id}`, { as: admin, game });
  for (const [side, name] of ["Sample champion", "Sample rival"].entries()) {
    await page.getByRole("combobox", { name: "Characters" }).nth(side).fill(name);
    await page.getByRole("option", { name }).click();
    await page.keyboard.press("Escape");
  }
  await page
    .getByLabel(/^Fights/)
    .first()
    .fill("5");
  await press(page, "Simulate");
  const wins = page.getByRole("table", { name: "Wins" });
  await wins.waitFor({ timeout: 90_000 });
  await page.getByRole("combobox", { name: /^Beside the live rules/ }).click();
  await page.getByRole("option", { name: "No draft" }).click();
  await wins.waitFor({ state: "detached" });
});

browserTest(
  "an open tab follows a publication, and buys at no price that it did not show",
  async () => {
    const character = await createSample(admin, player, "hunter");
    const page = await open(`/characters/${character.id}/show?tab=advancement`, {
      as: player,
      refusals: [409],
    });
    const book = await open("/rulebook/all-tables", { as: player, game });
    await book.getByRole("row", { name: /^Trained 2 / }).waitFor();
    await press(page, "Buy: Stealth");
    await page.getByRole("row", { name: /DP 8 6/ }).waitFor();

    await publishEdited(owner, [["skill_tiers.yaml", "cost: 2,", "cost: 3,"]]);
    await pressInDialog(page, "Buy");
    await expectText(page, "The rules have changed");
    await page.getByRole("row", { name: /DP 8 5/ }).waitFor();
    await screenshot(page, "price-changed");
    await book.evaluate(() => window.dispatchEvent(new Event("focus")));
    await book.getByRole("row", { name: /^Trained 3 / }).waitFor();
  },
);
