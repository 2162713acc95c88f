import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openArena } from "../features/encounters/arena.ts";
import { announce, GAME } from "../features/events/cast.ts";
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
const { admin, hero } = await openArena(app);

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

browserTest(
  "from the announcement, through the waiting list and a fight, to the payout",
  async () => {
    const aki = await hero({}, undefined, "Aki");
    const bo = await hero({}, undefined, "Bo");
    const cy = await hero({}, undefined, "Cy");
    const year = app.clock.now().getFullYear() + 1;
    const staff = await open("/events", { as: admin, game: GAME, zone: "Europe/Berlin" });
    await press(staff, "New event");
    await staff.getByRole("dialog").getByLabel("Name").fill("The Lighthouse");
    await pressInDialog(staff, "New event");
    await press(staff, "Plan");
    await staff.getByLabel("Starts").fill(`${year}-01-20T20:00`);
    await choose(staff, "Risk", "Event Lethal");
    await staff.getByLabel("Places").fill("2");
    await staff
      .getByLabel("Announcement")
      .fill("The lamp has been dark for a week.\n\nBring rope.");
    await screenshot(staff, "event-plan");
    await pressInDialog(staff, "Plan");
    await expectText(staff, "Not announced yet");
    await press(staff, "Announce");
    await pressInDialog(staff, "Announce");
    await expectText(staff, "0 of 2 places taken");
    await expectText(staff, "Nobody is listed yet");
    expect(await staff.getByRole("button", { name: "Preview and pay" }).count()).toBe(0);

    const [{ id }] = await aki.player.list("events", { filter: { upcoming: true } }).ok();
    for (const { player, id: character_id } of [aki, bo]) {
      await player.post(`/events/${id}/sign_up`, { character_id }).ok();
    }
    const phone = await open("/", { as: cy.player, phone: true, dark: true, zone: "Asia/Tokyo" });
    await expectText(phone, /Jan 21, \d+, 4:00\sAM GMT\+9/);
    await expectAccessible(phone);
    await screenshot(phone, "event-dashboard");
    await phone.getByRole("link", { name: /The Lighthouse/ }).click();
    await press(phone, "Join the waiting list");
    await screenshot(phone, "event-sign-up");
    await pressInDialog(phone, "Join the waiting list");
    await expectText(phone, "2 of 2 places taken, 1 waiting");
    await expectAccessible(phone);
    await screenshot(phone, "event-player");

    const leaver = await open(`/events/${id}/show`, { as: bo.player });
    await press(leaver, "Withdraw: Bo");
    await pressInDialog(leaver, "Withdraw");
    await leaver.getByRole("list", { name: "With a place" }).getByText("Cy").waitFor();
    await phone.goto(`${app.url}/#/events`);
    await phone.reload();
    await expectText(phone, "You have a place");
    await screenshot(phone, "event-list");

    await staff.reload();
    await expectText(staff, "2 of 2 places taken");
    await expectAccessible(staff);
    await screenshot(staff, "event-staff");
    await press(staff, "Open an encounter");
    await screenshot(staff, "event-open");
    await pressInDialog(staff, "Open an encounter");
    await staff.getByRole("link", { name: "Its event" }).click();
    const [{ actors }] = await admin.list("encounters", { filter: { event_id: id } }).ok();
    expect(actors).toMatchObject([
      { name: "Aki", acknowledged: false },
      { name: "Cy", acknowledged: false },
    ]);

    await press(staff, "Pay those who took part");
    await staff.getByLabel("DP for Cy", { exact: true }).fill("4");
    await screenshot(staff, "event-pay");
    await press(staff, "Preview and pay");
    await pressInDialog(staff, "Pay 2 characters");
    await expectText(staff, "2 paid.");
    const filter = { event_id: id, character_id: cy.id };
    expect(await admin.list("ledger", { filter }).ok()).toMatchObject([
      { currency: "dp", amount: 4 },
    ]);
  },
);

browserTest("a risk that rises under an open form is shown before it is accepted", async () => {
  const event = await announce(app, admin, { risk: "narrative" });
  const dee = await hero({}, undefined, "Dee");
  const page = await open(`${event.path}/show`, { as: dee.player, phone: true, refusals: [409] });
  await press(page, "Sign up");
  await event.replan({ risk: "combat" }).ok();
  await pressInDialog(page, "Sign up");
  await page.getByRole("dialog").getByText("Injuries stay on the sheet").waitFor();
  await expectText(page, "risk has changed since you opened it");
  expect((await event.list()).placed).toEqual([]);
  await screenshot(page, "event-risk-changed");
  await pressInDialog(page, "Sign up");
  await expectText(page, "1 signed up");

  await event.replan({ risk: "lethal" }).ok();
  await page.reload();
  await expectText(page, "Signed up at a lower risk");
  await screenshot(page, "event-accept");
  await press(page, "Accept the risk: Dee");
  await pressInDialog(page, "Accept the risk");
  await expect.poll(async () => (await event.read()).sign_ups[0].accepts_risk).toBe(true);
});

browserTest("the grid locks a group that the admin is in", async () => {
  const [owner, member] = [await app.user("owner"), await app.user("admin")];
  const game = `${GAME}.squad`;
  const founding = { game, character_id: (await hero({}, member)).id, sheet: { name: "Crows" } };
  const squad = await owner.post("/characters/create_group", founding).ok();
  const { id } = await owner.post("/events", { game, name: "Squad pay" }).ok();
  const outcomes = [{ character_id: squad.id, currencies: { merit: 2 } }];
  await owner.post(`/events/${id}/set_outcomes`, { outcomes }).ok();
  await owner.post(`/events/${id}/apply`).ok();

  const page = await open(`/events/${id}/show`, { as: member });
  await page.getByRole("rowheader", { name: "Crows Your own" }).waitFor();
  expect(await page.getByRole("button", { name: "Reverse: Crows" }).count()).toBe(0);
  await press(page, "Amend payouts");
  await page.getByRole("button", { name: "Preview amendment" }).waitFor();
  expect(await page.getByLabel("Merit for Crows").count()).toBe(0);
});
