import type { Page } from "playwright-core";
import { expect } from "vitest";
import { LAMPLIGHTERS, rulesWithOnly, WICK } from "../low-code/community.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole({ rules: await rulesWithOnly(LAMPLIGHTERS) });
const [admin, player] = [await app.user("admin"), await app.user("player")];

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

browserTest("a game in YAML alone goes from application to payout, purchase and roll", async () => {
  const page = await open("/applications/create", { as: player });
  await page.getByRole("link", { name: /^Lamplighter/ }).click();
  await page.getByRole("textbox", { name: "Name" }).fill(WICK.name);
  for (const [knack, points] of Object.entries(WICK.knacks)) {
    await page.getByLabel(new RegExp(`^${knack}`, "i")).fill(String(points));
  }
  await expectText(page, "5 of 5");
  await press(page, "Submit for review");
  await expectText(page, "It passes every rule check.");

  const staff = await open("/review", { as: admin });
  await press(staff, "Approve");
  await pressInDialog(staff, "Approve");
  await expectText(staff, "The queue is clear");
  await staff.goto(`${app.url}/#/events`);
  await press(staff, "New event");
  await staff.getByRole("dialog").getByLabel("Name").fill("The long night");
  await pressInDialog(staff, "New event");
  await press(staff, "Add participants");
  await staff.getByRole("dialog").getByText(WICK.name).click();
  await pressInDialog(staff, "Done");
  await staff.getByLabel(`Pence for ${WICK.name}`).fill("7");
  await press(staff, "Preview and pay");
  await pressInDialog(staff, "Pay 1 character");
  await staff.getByRole("dialog").waitFor({ state: "detached" });

  const [{ id }] = await player.list("characters").ok();
  await page.goto(`${app.url}/#/characters/${id}/show?tab=advancement`);
  await press(page, "Buy: Climb");
  await page.getByRole("dialog").getByRole("cell", { name: "Practised Climb" }).waitFor();
  await pressInDialog(page, "Buy");
  await page.getByRole("tab", { name: "Moves" }).click();
  await press(page, "Roll: Light a lamp");
  await choose(page, "Knack", "Climb");
  app.dice.queue(8, 2, 1, 10);
  await pressInDialog(page, "Roll");
  await expectText(page, "A lamp: It catches");
  await expectAccessible(page);
  await screenshot(page, "low-code-roll");
  expect(await player.get(`/characters/${id}`).ok()).toMatchObject({
    sheet: { knacks: { climb: 3 }, lamps: 1 },
    balances: { pence: 1 },
  });
});
