import type { Page } from "playwright-core";
import { expect } from "vitest";
import { decide } from "../features/applications/forms.ts";
import { act, createSample, read, reason } from "../features/characters/fixture.ts";
import type { Json } from "../support/client.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  fromMenu,
  pick,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
app.clock.set(new Date().toISOString());
const admin = await app.user("admin", "Mara");
const player = await app.user("player", "Juno");

const pageOf = ({ id }: Json, tab = "sheet") => `/characters/${id}/show?tab=${tab}`;
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const closed = (page: Page) => page.getByRole("dialog").waitFor({ state: "detached" });

async function look(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, name);
}

async function selectAll(game: string, { id }: Json): Promise<Page> {
  const filter = encodeURIComponent(JSON.stringify({ owner_id: id }));
  const page = await open(`/characters?filter=${filter}`, { as: admin, game });
  await page.getByRole("checkbox").first().check();
  return page;
}

browserTest(
  "a player plans and revises a respec, and staff approve it from the queue",
  async () => {
    const vampire = await createSample(admin, player, "vampire");
    await act(admin, vampire, "adjust", { currency: "xp", amount: 16, reason }).ok();
    for (const _dot of [2, 3])
      await act(player, vampire, "buy", { purchase: "skill", target: "larceny" }).ok();

    const page = await open(pageOf(vampire, "advancement"), { as: player });
    await page.getByRole("link", { name: "Plan a respec" }).click();
    await page.getByLabel("Larceny to 2").check();
    await expectText(page, 'Give back "Larceny to 3" too.');
    await page.getByLabel("Larceny to 3").check();
    await pick(page, "Add a purchase", "Insight to 2");
    await pick(page, "Add a purchase", "A new Advantage");
    await page.getByRole("dialog").getByLabel("Name").fill("Herd");
    await pressInDialog(page, "Add");
    await closed(page);
    await page.reload();
    await page.getByRole("row", { name: "After the respec 7 XP" }).waitFor();
    await page.getByLabel("Notes for the reviewer").fill("She has gone straight.");
    await look(page, "respec");
    await press(page, "Submit for review");
    await page.getByRole("heading", { name: "Respec (2 given back, 2 bought)" }).waitFor();

    const [application] = await admin.list("applications").ok();
    await decide(admin, application, "request_changes", { notes: "No Herd yet." }).ok();
    const phone = await open(`/applications/${application.id}/revise`, {
      as: player,
      phone: true,
      dark: true,
    });
    await press(phone, "Remove: A new Advantage: Herd");
    await phone.getByRole("row", { name: "After the respec 10 XP" }).waitFor();
    await phone.getByLabel("Your response").fill("Dropped it.");
    await look(phone, "respec-phone");
    await press(phone, "Resubmit");
    await phone.getByRole("heading", { name: "Respec (2 given back, 1 bought)" }).waitFor();

    const queue = await open("/review", { as: admin, game: "vampire_v5" });
    await queue.getByRole("row", { name: "Buy Insight to 2 −6 XP" }).waitFor();
    await expectText(queue, "Skill: Insight; A new Advantage: Herd");
    await look(queue, "respec-review");
    await press(queue, "Approve");
    await pressInDialog(queue, "Approve");
    await expectText(queue, "The queue is clear");
    const { sheet, balances } = await read(player, vampire);
    expect([sheet.skills.larceny, sheet.skills.insight, balances.xp]).toEqual([1, 2, 10]);
  },
);

browserTest("one correction breaks a gate, and the next mends it", async () => {
  const fiend = await createSample(admin, player, "fiend");
  const page = await open(pageOf(fiend), { as: admin });
  await press(page, "Correct");
  await page.getByRole("menuitem", { name: "Correct the armor worn" }).click();
  await choose(page, "Should be", "Heavy Armor");
  await page.getByLabel("Reason").fill(reason);
  await press(page, "Add another correction");
  await page.getByLabel("Find a correction").fill("rest");
  await look(page, "corrections-list");
  await pressInDialog(page, "Correct the last rest");
  await page.getByLabel("Should be").fill("2026-03-04");
  await press(page, "Add another correction");
  await pressInDialog(page, "Grant an item");
  await choose(page, "Item", "Heavy Armor");
  await look(page, "corrections-form");
  await pressInDialog(page, "Preview");
  await page.getByRole("table", { name: "Changes" }).waitFor();
  await look(page, "corrections-preview");
  await pressInDialog(page, "Make 3 corrections");
  await closed(page);
  await fromMenu(page, "Correct", "Correct the armor worn");
  expect(await page.getByLabel("Reason").inputValue()).toBe("");
  const { sheet } = await read(player, fiend);
  expect([sheet.armor, sheet.last_rest]).toEqual([
    "heavy_armor",
    Date.UTC(2026, 2, 4) / 86_400_000,
  ]);
});

browserTest("a selection is corrected together, some of it in its own way", async () => {
  const owner = await app.user("player");
  const ann = await createSample(admin, owner, "hunter", { name: "Ann" });
  const bob = await createSample(admin, owner, "hunter", { name: "Bob" });
  const page = await selectAll("devil_hunter", owner);
  await press(page, "Correct");
  for (const [whom, stat] of [
    ["All 2", "STR"],
    ["Bob", "WIL"],
  ] as const) {
    await choose(page, "For", whom);
    await press(page, "Correct a stat");
    await choose(page, "Stat", stat);
    await page.getByLabel("Should be").fill("25");
    await press(page, "Add another correction");
  }
  await look(page, "corrections-many");
  await press(page, "Continue with these 2");
  await page.getByLabel("Reason").fill(reason);
  await pressInDialog(page, "Preview");
  await pressInDialog(page, "Make 2 corrections");
  await closed(page);
  expect((await read(admin, ann)).sheet.stats).toMatchObject({ str: 25, wil: 20 });
  expect((await read(admin, bob)).sheet.stats).toMatchObject({ str: 25, wil: 25 });
});

browserTest("a move for many leaves out those who have ended, and says so", async () => {
  const owner = await app.user("player");
  const ash = await createSample(admin, owner, "bloodsucker", { name: "Ash" });
  await act(admin, ash, "record_death", { reason }).ok();
  const elm = await createSample(admin, owner, "bloodsucker", { name: "Elm" });
  const page = await selectAll("bloodsuckers", owner);
  await press(page, "End the Night");
  await expectText(page, "Ash (dead)");
  await page.getByLabel("Number of the Night").fill("1");
  await look(page, "left-out");
  await pressInDialog(page, "End the Night");
  await closed(page);
  expect((await read(admin, elm)).sheet.last_night).toBe(1);
});

browserTest("a refusal leads to the purchase that spent the points", async () => {
  const hunter = await createSample(admin, player, "hunter", { name: "Spender" });
  await act(player, hunter, "buy", { purchase: "skill", target: "stealth" }).ok();
  const page = await open(pageOf(hunter), { as: admin, refusals: [422] });
  await page.getByRole("button", { name: /^(Actions for|More actions)/ }).click();
  await page.getByRole("menuitem", { name: "Adjust a currency" }).click();
  await page.getByLabel("Amount").fill("-8");
  await page.getByLabel("Reason").fill(reason);
  await pressInDialog(page, "Preview");
  const link = page.getByRole("link", { name: "Spender: Stealth to Trained" });
  await link.waitFor();
  await look(page, "already-spent");
  await link.click();
  const change = page.getByRole("dialog", { name: "From the timeline" });
  await change.getByRole("button", { name: "Reverse: Stealth to Trained" }).waitFor();
});

browserTest("the Rolls tab goes on to older rolls", async () => {
  const vampire = await createSample(admin, player, "vampire", { name: "Roller" });
  const roll = { move: "test", attribute: "wits", skill: "insight", difficulty: 2 };
  for (let made = 0; made < 11; made++) await act(player, vampire, "move", roll).ok();
  const page = await open(pageOf(vampire, "rolls"), { as: await app.user("player") });
  await press(page, "Show older");
  await expect.poll(() => page.locator("main time").count()).toBe(11);
});
