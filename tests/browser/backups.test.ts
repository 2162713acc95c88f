import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { FORMAT_VERSION } from "../../server/store/index.ts";
import { givePassword, PASSWORD } from "../features/backups/support.ts";
import { connect, startFake } from "../features/discord/community.ts";
import { copyOf } from "../operations/support/formats.ts";
import {
  browserTest,
  CUT_OFF,
  expectAccessible,
  expectText,
  fromMenu,
  loseNextAnswer,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const fake = await startFake();
const { app, open } = await startConsole({ discordSite: fake.url });
const restoring = await startConsole();
const cutOff = await startConsole();
const sampling = await startConsole({ dailyBackups: true });

browserTest(
  "an Owner makes a backup and downloads it, and a new server restores it",
  async () => {
    const owner = await app.user("owner", "Sample keeper");
    await givePassword(app, owner);
    const page = await open("/backups", { as: owner, refusals: [422] });
    await page.getByRole("button", { name: "Back up now" }).click();
    await page.getByLabel("Your password").fill("not this one");
    await pressInDialog(page, "Confirm");
    await expectText(page, "This is not your password.");
    await expectAccessible(page);
    await screenshot(page, "backups-confirm");
    await page.getByLabel("Your password").fill(PASSWORD);
    await pressInDialog(page, "Confirm");
    await pressInDialog(page, "Back up now");
    await page.getByText("Verified").waitFor({ timeout: 100_000 });

    await page.getByRole("button", { name: "Download" }).click();
    await expectText(page, "Keep it where only you can read it.");
    await screenshot(page, "backups-download");
    const saving = page.waitForEvent("download");
    await pressInDialog(page, "Download");
    const saved = await saving;
    const buffer = readFileSync(await saved.path());
    await expectText(page, "just now");
    await expectAccessible(page);
    await screenshot(page, "backups-list");

    const link = await restoring.app.setupLink();
    const setup = await restoring.open(link, {
      phone: true,
      dark: true,
      refusals: [422, 404, CUT_OFF],
    });
    await screenshot(setup, "backups-setup");
    await setup.getByRole("button", { name: "Restore a backup instead" }).click();
    async function send(bytes: Buffer): Promise<void> {
      const file = { name: saved.suggestedFilename(), mimeType: "", buffer: bytes };
      await setup.locator("[type=file]").setInputFiles(file);
      await setup.getByRole("button", { name: "Restore", exact: true }).click();
    }
    await send(buffer.subarray(0, 20_000));
    await setup.getByText("It is damaged or cut short.").waitFor({ timeout: 100_000 });
    await expectAccessible(setup);
    await screenshot(setup, "backups-restore-refused");
    await send(buffer);
    await setup.getByText("Rulewarden is back").waitFor({ timeout: 100_000 });
    await screenshot(setup, "backups-restored");
    await setup.getByRole("link", { name: "Go to sign-in" }).click();
    await setup.getByLabel("Name").fill("Sample keeper");
    await setup.getByLabel("Password").fill(PASSWORD);
    await setup.getByRole("button", { name: "Sign in" }).click();
    await expectText(setup, "Welcome, Sample keeper");
  },
  300_000,
);

browserTest(
  "a restore that went through while the line was down is not taken for a bad link",
  async () => {
    const link = await cutOff.app.setupLink();
    const page = await cutOff.open(link, { refusals: [404, CUT_OFF] });
    await page.getByRole("button", { name: "Restore a backup instead" }).click();
    const file = await copyOf(FORMAT_VERSION);
    await page.locator("[type=file]").setInputFiles(file);
    const restore = page.getByRole("button", { name: "Restore", exact: true });

    await page.route("**/api/**", (route) => route.abort("connectionreset"));
    await restore.click();
    await expectText(page, "The server cannot be reached");
    const sender = cutOff.app.visitor.with({ "setup-token": link.split("/").at(-1) });
    await sender.send("POST", "/backups/restore", readFileSync(file)).ok();
    await page.unroute("**/api/**");
    await restore.click();
    await expectText(page, "Your community is back");
  },
  300_000,
);

browserTest("an Owner without a password confirms through Discord", async () => {
  const owner = await app.user("owner");
  const { configure, link } = await connect(app, fake, owner);
  await configure().ok();
  fake.atConsent = await link(owner);
  const page = await open("/backups", { as: owner, phone: true });
  await page.getByRole("button", { name: "Back up now" }).click();
  await expectText(page, "Sign in with Discord");
  await screenshot(page, "backups-confirm-discord");
  const back = page.waitForEvent("load");
  await pressInDialog(page, "Sign in with Discord");
  await back;
  await page.getByRole("button", { name: "Back up now" }).click();
  await expectText(page, "Everyone can go on playing");
});

browserTest("the page is an Owner's, and erasing says how long backups keep the text", async () => {
  const admin = await app.user("admin", "A sample admin");
  const refused = await open("/backups", { as: admin });
  await expectText(refused, "This page is for an Owner");
  expect(await refused.getByRole("link", { name: "Backups" }).count()).toBe(0);
  const page = await open("/users", { as: await app.user("owner") });
  await fromMenu(page, "Actions for A sample admin", "Erase for good");
  await expectText(page, "backups for up to 35 days");
  await screenshot(page, "backups-erase");
});

browserTest(
  "the samples are left for a clean community, though the answer is lost",
  async () => {
    const token = (await sampling.app.setupLink()).split("/").at(-1);
    const setup = { token, name: "Mara", password: PASSWORD, load_samples: true };
    await sampling.app.visitor.post("/links/accept", setup).ok();
    const owner = await sampling.app.storedUser("Mara");
    await screenshot(await sampling.open("/", { as: owner }), "samples-banner");
    const page = await sampling.open("/", {
      as: owner,
      phone: true,
      dark: true,
      refusals: [CUT_OFF],
    });
    await expectText(page, "This is the sample community");
    await expectAccessible(page);
    await page.getByRole("button", { name: "Start a clean community" }).click();
    await page.getByLabel("Your password").fill(PASSWORD);
    await pressInDialog(page, "Confirm");
    await page.getByLabel("Community name").fill("Lantern Street");
    await screenshot(page, "samples-form");
    await pressInDialog(page, "Preview");
    await expectText(page, "Set aside under Backups");
    await screenshot(page, "samples-preview");
    await loseNextAnswer(page, /leave_samples/);
    await pressInDialog(page, "Start a clean community");
    await page
      .getByText("This is the sample community")
      .waitFor({ state: "detached", timeout: 100_000 });
    await expectText(page, "Getting started");
    await page.goto(`${sampling.app.url}/#/backups`);
    await page.getByText("Download a backup").waitFor({ timeout: 100_000 });
    await expectText(page, "The sample community");
    await expectAccessible(page);
    await screenshot(page, "backups-list-phone");
  },
  300_000,
);
