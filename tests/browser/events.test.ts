import type { Page } from "playwright-core";
import { expect } from "vitest";
import { castOf, GAME, gets } from "../features/events/cast.ts";
import {
  browserTest,
  expectAccessible,
  expectText,
  pasteInto,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const { admin, second, player, hunter, draft, paid, read } = await castOf(app);
const [aki, denji] = [await hunter("Aki"), await hunter("Denji")];
const own = await hunter("Himeno", admin);

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const cell = (page: Page, name: string) => page.getByLabel(name, { exact: true });

function paste(page: Page, name: string, text: string) {
  return pasteInto(cell(page, name), text);
}

browserTest(
  "an admin picks participants, types, is shown a bad row, previews and pays",
  async () => {
    const page = await open("/events", { as: admin, game: GAME, refusals: [422] });
    await press(page, "New event");
    await page.getByRole("dialog").getByLabel("Name").fill("Night market");
    await pressInDialog(page, "New event");
    await press(page, "Add participants");
    await page.getByLabel("Character or player").fill("ak");
    await page.keyboard.press("Enter");
    await screenshot(page, "events-picker");
    await pressInDialog(page, "Add all 2");
    await pressInDialog(page, "Done");

    await cell(page, "DP for everyone").fill("3");
    await page.keyboard.press("Enter");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.type("0.5");
    await paste(page, "Strife for Aki", "1\tsevere arm\n2\t\n");
    await page.reload();
    await press(page, "Preview and pay");
    await expectText(page, '"0.5" is not a whole number');
    expect(await cell(page, "DP for Denji").getAttribute("aria-invalid")).toBe("true");
    await expectAccessible(page);
    await screenshot(page, "events-grid");

    await cell(page, "DP for Denji").fill("5");
    await press(page, "Preview and pay");
    await expectText(page, "DP: 0 → 5 (+5)");
    await screenshot(page, "events-preview");
    await pressInDialog(page, "Pay 2 characters");
    await expectText(page, "2 paid. 1 left for another admin.");
    await screenshot(page, "events-paid");
    expect(await read(aki)).toMatchObject({
      balances: { dp: 3, strife: 1 },
      sheet: { injuries: [{ severity: "severe", location: "arm" }] },
    });
    expect((await read(denji)).balances).toEqual({ dp: 5, strife: 2 });
    expect((await read(own)).balances.dp).toBe(0);
  },
);

browserTest("a pasted table is imported, and the second admin to pay is told so", async () => {
  const event = await draft([gets(aki, 1)]);
  const page = await open(`${event.path}/show`, { as: admin, phone: true, refusals: [409, 422] });
  await paste(page, "DP for Aki", "Character\tDP\nDenjy\t2\nAki\tlots");
  await pressInDialog(page, "Check");
  await expectText(page, 'Did you mean "Denji"?');
  const buffer = Buffer.from("Character;DP\r\nDenji;2\r\n");
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer });
  await expectText(page, "a.csv");
  await pressInDialog(page, "Check");
  await pressInDialog(page, "Add to the grid");
  await expectText(page, "2 to pay, 3 DP");
  await expectAccessible(page);
  await screenshot(page, "events-phone");

  await press(page, "Preview and pay");
  await expectText(page, "Pay 2 characters");
  await second.post(`${event.path}/apply`).ok();
  await pressInDialog(page, "Pay 2 characters");
  await expectText(page, "Noor has already paid this event");
  expect(await event.ledger()).toHaveLength(2);
});

browserTest("payouts are amended and reversed, and a player reads only their own", async () => {
  const stranger = await hunter("Kobeni", second);
  const event = await paid([
    gets(aki, 4, { items: ["sword"] }),
    gets(denji, 4),
    gets(stranger, 77),
  ]);
  const page = await open(`${event.path}/show`, { as: admin });
  await press(page, "Amend payouts");
  await cell(page, "DP for Aki").fill("6");
  await press(page, "Preview amendment");
  await page.getByLabel("Reason").fill("Missed the bonus");
  await pressInDialog(page, "Amend 1 character");
  await expectText(page, "Paid, amended");
  await press(page, "Reverse: Denji");
  await page.getByLabel("Reason").fill("Was not there");
  await pressInDialog(page, "Preview");
  await pressInDialog(page, "Reverse payout");
  await expectText(page, "2 paid · 1 reversed");
  expect((await event.ledger()).map((entry) => entry.amount)).toEqual([4, 4, 77, 2, -4]);

  const theirs = await open(`${event.path}/show`, { as: player, phone: true, dark: true });
  await expectText(theirs, "Kobeni");
  await expectText(theirs, "Sword");
  expect(await theirs.locator("main").innerText()).not.toContain("77");
  await expectAccessible(theirs);
  await screenshot(theirs, "events-player");
  await theirs.getByRole("link", { name: "Ledger entries" }).click();
  await expectText(theirs, "Amended: Raid on the docks");
});

browserTest("existing characters are previewed and imported", async () => {
  const page = await open("/imports", { as: admin, game: GAME });
  const csv =
    "Player,Name,Origin,str,agi,tec,dur,end,wil,DP\nRen,Kishibe,Human,30,30,30,30,30,30,9";
  await page.getByLabel("Or paste the cells").fill(csv);
  await press(page, "Preview");
  await expectText(page, "each will get one: Ren");
  await expectAccessible(page);
  await screenshot(page, "imports-preview");
  await press(page, "Import");
  await expectText(page, "Imported: 1");
  const [made] = await admin.list("characters", { filter: { q: "Kishibe" } }).ok();
  expect(made).toMatchObject({ owner_name: "Ren", balances: { dp: 9 } });
});
