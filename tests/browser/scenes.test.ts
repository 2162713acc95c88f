import { expect } from "vitest";
import { SUMMARY, setStage } from "../features/scenes/stage.ts";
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
const { admin, reviewer, part, submit, confirmed, earned } = await setStage(app);
const aki = await part("Aki Mori", await app.user("player", "Sample player Ash"));
const bo = await part("Bo Tanaka", await app.user("player", "Sample player Birch"));
const cy = await part("Cy Okada");
const game = "devil_hunter";

browserTest("a scene goes from submission to payment", async () => {
  const author = await open("/scenes", { as: aki.player, game, refusals: [422] });
  await author.getByRole("button", { name: "Submit a scene" }).click();
  await choose(author, "Characters", "Aki Mori");
  await author.getByRole("option", { name: "Bo Tanaka" }).click();
  await author.keyboard.press("Tab");
  await author.getByLabel("Discord link").fill("https://discord.com/channels/@me/22/33");
  const yesterday = new Date(app.clock.now().getTime() - 86_400_000);
  await author.getByLabel("Played at").fill(yesterday.toISOString().slice(0, 16));
  await author.getByRole("textbox", { name: "Summary" }).fill(SUMMARY);
  await pressInDialog(author, "Submit a scene");
  await expectText(author, "Staff cannot open a direct message");
  await screenshot(author, "scenes-submit");
  await author.getByLabel("Discord link").fill("https://ptb.discord.com/channels/11/22/33");
  await pressInDialog(author, "Submit a scene");
  await expectText(author, "Not confirmed");

  const partner = await open("/", { as: bo.player, game, phone: true, dark: true });
  await partner.getByRole("link", { name: /1 Scene to confirm/ }).click();
  await expectText(partner, "Yours to confirm");
  await expectAccessible(partner);
  await screenshot(partner, "scenes-confirm-phone");
  await partner.getByRole("button", { name: "Confirm" }).click();
  await pressInDialog(partner, "Confirm");
  await expectText(partner, "In review");

  await confirmed([cy, bo]);
  const staff = await open("/scenes/review", { as: reviewer, game });
  await expectText(staff, "Bo Tanaka and Cy Okada");
  await staff.getByRole("checkbox").first().check();
  await expectAccessible(staff);
  await screenshot(staff, "scenes-review");
  await staff.getByRole("button", { name: "Approve 2" }).click();
  await pressInDialog(staff, "Approve 2");
  await expectText(staff, "Nothing to review");

  await author.reload();
  await author.getByRole("button", { name: "Claim" }).click();
  await pressInDialog(author, "Claim");
  await expectText(author, "2 of 3 DP left");
  await screenshot(author, "scenes-claimed");
  expect(await earned(aki)).toBe(1);
});

browserTest("a reviewer drops a silent player and rejects, and the list shows it", async () => {
  const { id } = await submit([aki, bo, cy]).ok();
  const staff = await open(`/scenes/${id}/show`, { as: reviewer, game });
  const row = staff.getByRole("listitem").filter({ hasText: "Cy Okada" });
  await row.getByRole("button", { name: "Drop" }).click();
  await pressInDialog(staff, "Drop");
  await expectText(staff, "Dropped");
  await staff.getByRole("button", { name: "Reject" }).click();
  await staff.getByLabel("Notes for the players").fill("The link opens another scene.");
  await pressInDialog(staff, "Reject");
  await expectText(staff, "Notes from Sample reviewer");

  const list = await open("/scenes", { as: bo.player, game });
  await expectText(list, "Rejected");
  await expectText(list, "3 of 3 DP left");
  await expectAccessible(list);
  await screenshot(list, "scenes-list");
});

browserTest("the queue shows a suspended player, and says who decided a scene first", async () => {
  const [di, ed] = [await part("Di Sato"), await part("Ed Kondo")];
  const { id } = await confirmed([di, ed]);
  await admin.post(`/users/${ed.player.id}/suspend`, { reason: "Sample reason" }).ok();
  const staff = await open("/scenes/review", { as: reviewer, game, refusals: [409] });
  await expectText(staff, `${ed.player.name} is suspended`);
  await screenshot(staff, "scenes-suspended");
  expect(await di.player.get(`/scenes/${id}`).ok()).not.toHaveProperty(
    "participants.1.owner_suspended",
  );

  await staff.getByRole("button", { name: "Reject", exact: true }).click();
  await staff.getByLabel("Notes for the players").fill("Too short.");
  await admin.post(`/scenes/${id}/approve`).ok();
  await pressInDialog(staff, "Reject");
  await expectText(staff, "Nothing to review");
  await staff.getByRole("dialog").getByText(`already approved by ${admin.name}`).waitFor();
});
