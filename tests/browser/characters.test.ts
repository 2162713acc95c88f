import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, createSample, read, reason } from "../features/characters/fixture.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
app.clock.set(new Date().toISOString());
const admin = await app.user("admin", "Mara");
const player = await app.user("player", "Juno");

const pageOf = ({ id }: { id: string }, tab = "sheet") => `/characters/${id}/show?tab=${tab}`;
const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const closed = (page: Page) => page.getByRole("dialog").waitFor({ state: "detached" });

browserTest("a player buys two tiers, and an admin reverses the chain", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const page = await open(pageOf(hunter, "advancement"), { as: player });
  await expectText(page, "Raising AGI past 39 needs Breakthrough I.");
  for (const tier of ["Trained", "Specialist"]) {
    await press(page, "Buy: Stealth");
    await page
      .getByRole("dialog")
      .getByRole("cell", { name: `Stealth to ${tier}` })
      .waitFor();
    await pressInDialog(page, "Buy");
    await closed(page);
  }
  await expectText(page, "2 DP, 0 Strife");
  await expectAccessible(page);
  await screenshot(page, "advancement");

  const staff = await open("/ledger", { as: admin, game: "devil_hunter" });
  await press(staff, "Reverse: Stealth to Trained");
  await staff.getByRole("alert").getByText("Stealth to Specialist").waitFor();
  await staff.getByLabel("Reason").fill("Bought the wrong skill");
  await screenshot(staff, "reverse-chain");
  await pressInDialog(staff, "Preview");
  await pressInDialog(staff, "Reverse all 2");
  await closed(staff);
  await expectText(staff, /Reversed by #\d+/);
  await expectAccessible(staff);
  await screenshot(staff, "ledger");
  expect(await read(player, hunter)).toMatchObject({
    balances: { dp: 8 },
    sheet: { skills: hunter.sheet.skills },
  });

  const phone = await open(pageOf(hunter, "timeline"), { as: player, phone: true });
  await expectText(phone, "Bought the wrong skill");
  await expectAccessible(phone);
  await screenshot(phone, "timeline-phone");
  await phone.getByRole("button", { name: "See the original" }).first().click();
  await phone.getByRole("dialog").getByText("Stealth to Trained").waitFor();
});

const SHEET_CASES = [
  { kind: "fiend", harm: { correction: "add_injury", severity: "moderate" }, sign: "2 of 17" },
  {
    kind: "vampire",
    harm: { correction: "correct_damage", track: "health", superficial: 2, aggravated: 1 },
    sign: "Superficial 2, Aggravated 1",
  },
  { kind: "bloodsucker", harm: { correction: "correct_condition", wounds: 3 }, sign: "3 of 4" },
] as const;

for (const { kind, harm, sign } of SHEET_CASES) {
  browserTest(`a ${kind}'s sheet is drawn from its rules, wide and on a phone`, async () => {
    const character = await createSample(admin, player, kind);
    await act(admin, character, "correct", { ...harm, reason }).ok();
    for (const phone of [false, true]) {
      const page = await open(pageOf(character), {
        as: phone ? player : admin,
        phone,
        dark: phone,
      });
      await expectText(page, sign);
      await expectAccessible(page);
      await screenshot(page, `sheet-${character.game}${phone ? "-phone" : ""}`);
    }
  });
}

browserTest("another player can open a value's terms, and sees nothing private", async () => {
  const fiend = await createSample(admin, player, "fiend", {
    private_background: "Sleeps in the bell tower.",
  });
  const visitor = await open(pageOf(fiend), { as: await app.user("player") });
  await visitor.getByLabel(/^Wound capacity: 17/).click();
  await expectText(visitor, "From DUR");
  expect(await visitor.getByText(/bell tower|18 of 18|Timeline/).count()).toBe(0);
});

browserTest("a roll shows its odds first, and then its dice", async () => {
  const vampire = await createSample(admin, player, "vampire");
  const page = await open(pageOf(vampire, "moves"), { as: player });
  await press(page, "Roll: Make a test");
  await choose(page, /^Attribute/, "Strength");
  await page.getByLabel("Difficulty").fill("3");
  await expectText(page, "Your chances");
  await screenshot(page, "move-odds");
  app.dice.queue(10, 4, 7, 10);
  await pressInDialog(page, "Roll");
  await page
    .getByRole("dialog")
    .getByRole("img", { name: /Hunger.*: 10$/ })
    .waitFor();
  await expectText(page, /Messy critical/i);
  await pressInDialog(page, "Close");
  await expectAccessible(page);
  await screenshot(page, "moves");
});

browserTest("staff correct one sheet and heal several, and a player edits text", async () => {
  const hunter = await createSample(admin, player, "hunter", { name: "Bruised" });
  const page = await open(pageOf(hunter), { as: admin, game: "devil_hunter" });
  await press(page, "Correct");
  await page.getByRole("menuitem", { name: "Add an injury" }).click();
  await choose(page, "Severity", "Severe");
  await page.getByLabel("Reason").fill(reason);
  await pressInDialog(page, "Preview");
  await pressInDialog(page, "Add an injury");
  await closed(page);
  await expectText(page, "4 of 15");

  await page.getByRole("link", { name: "Characters" }).first().click();
  await page.getByRole("checkbox").first().check();
  await expectAccessible(page);
  await screenshot(page, "characters");
  await press(page, "Heal injuries");
  await page.getByLabel("Reason").fill(reason);
  await pressInDialog(page, "Preview");
  await pressInDialog(page, "Heal injuries");
  await closed(page);

  const own = await open(pageOf(hunter), { as: player });
  await press(own, "Edit text");
  await own.getByLabel("Private background").fill("");
  await own.getByLabel(/^Name/).fill("Mended");
  await pressInDialog(own, "Edit text");
  await own.getByRole("heading", { name: "Mended" }).waitFor();
  const { sheet } = await read(player, hunter);
  expect([sheet.injuries, sheet.private_background]).toEqual([[], undefined]);
});

browserTest("staff create a sheet against live budgets", async () => {
  const page = await open("/characters/create", { as: admin, game: "devil_hunter" });
  await choose(page, "Player", "Juno");
  await page.getByLabel(/^Name/).fill("Made by staff");
  await choose(page, "Origin", "Human");
  for (const stat of ["STR", "AGI", "TEC", "DUR", "END", "WIL"])
    await page.getByLabel(new RegExp(`^${stat}`)).fill("25");
  await expectText(page, "150 of 150");
  await screenshot(page, "character-create");
  await press(page, "Create");
  await page.getByRole("heading", { name: "Made by staff" }).waitFor();
});

browserTest("staff write a note on a sheet, and edit it", async () => {
  const hunter = await createSample(admin, player, "hunter", { name: "Noted hunter" });
  const page = await open(pageOf(hunter, "notes"), { as: admin });
  await page.getByRole("switch", { name: "Staff view" }).check();
  const text = page.getByRole("dialog").getByRole("textbox", { name: "Note" });
  await press(page, "Add a staff note");
  await text.fill("Owes a favour.");
  await pressInDialog(page, "Add a staff note");
  await closed(page);

  await press(page, "Edit");
  expect(await text.inputValue()).toBe("Owes a favour.");
  await text.fill("Owes two favours.");
  await screenshot(page, "staff-note-edit");
  await pressInDialog(page, "Edit the staff note");
  await closed(page);
  await expectText(page, "Owes two favours.");
  expect((await read(admin.staffView, hunter)).notes).toMatchObject([
    { text: "Owes two favours." },
  ]);
});
