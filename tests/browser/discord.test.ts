import { expect } from "vitest";
import { connect, startFake } from "../features/discord/community.ts";
import { APPLICATION_ID, CLIENT_SECRET, SERVER_ID } from "../features/discord/fake-discord.ts";
import { openStandIn } from "../support/stand-in.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const outside = await openStandIn();
const fake = await startFake();
const { app, open } = await startConsole({ discordSite: fake.url });
const { owner, configure, person } = await connect(app, fake);

browserTest("an Owner sets Discord up, registers the commands and tests a channel", async () => {
  const page = await open("/settings", { as: owner });
  await page.getByRole("button", { name: "Set up" }).click();
  await page.getByLabel("Application ID").fill(APPLICATION_ID);
  await page.getByLabel("Client secret").fill(CLIENT_SECRET);
  await page.getByLabel("Public key").fill(fake.publicKey);
  await page.getByLabel("Server ID").fill(SERVER_ID);
  await choose(page, /Who may sign in/, "Members of the server; newcomers become players");
  await screenshot(page, "discord-set-up");
  await pressInDialog(page, "Set up");
  await page.getByRole("button", { name: "Register the commands" }).click();
  await pressInDialog(page, "Register the commands");
  await expectText(page, "The commands are registered.");
  expect(fake.commands).toHaveLength(5);

  const channel = fake.newChannel();
  await page.getByRole("button", { name: "Add a channel" }).click();
  await page.getByRole("dialog").getByLabel("Name").fill("#fights");
  await page.getByLabel("Webhook URL").fill(channel.address);
  await choose(page, /Posts/, "Fights");
  await screenshot(page, "discord-add-channel");
  await page.getByLabel("Webhook URL").press("Enter");
  await page.getByRole("button", { name: "Send a test" }).click();
  await pressInDialog(page, "Send a test");
  await expectText(page, "Working");
  expect(channel.messages[0]?.content).toContain("Fights");
  expect(await page.evaluate("JSON.stringify(localStorage)")).not.toMatch(/secret-|client-secret/);

  channel.script.push({ status: 404, body: { code: 10015 } });
  await page.getByRole("button", { name: "Send a test" }).click();
  await pressInDialog(page, "Send a test");
  await expectText(page, "It needs a new webhook URL.");
  await expectAccessible(page);
  await screenshot(page, "discord-settings");
  const phone = await open("/settings", { as: owner, phone: true, dark: true });
  await expectText(phone, "Stopped");
  await expectAccessible(phone);
  await screenshot(phone, "discord-settings-phone");

  for (const [name, screen] of Object.entries({ wide: page, phone })) {
    await screen.getByRole("button", { name: "Check the connection" }).click();
    await expectText(screen, "2 parts need mending.");
    await expectText(screen, "They are registered and up to date.");
    await expectAccessible(screen);
    await screenshot(screen, `discord-check-${name}`);
  }
  await phone.keyboard.press("Escape");
  await phone.getByRole("dialog").waitFor({ state: "detached" });
});

browserTest(
  "a stranger is told why not, and a member lands on the screen they asked for",
  async () => {
    await configure().ok();
    const page = await open("/account", { phone: true, refusals: [401] });
    const signIn = page.getByRole("button", { name: "Sign in with Discord" });
    await signIn.waitFor();
    await expectAccessible(page);
    await screenshot(page, "discord-sign-in");
    fake.atConsent = person("stranger", { member: undefined });
    await signIn.click();
    await expectText(page, "not a member of this community's server");
    await expectAccessible(page);
    await screenshot(page, "discord-refused");

    await page.goto(`${app.url}/#/account`);
    fake.atConsent = person("sample_wren", { global_name: "Wren" });
    await signIn.click();
    await expectText(page, "Wren · Player");
  },
);

browserTest("no page can be led to an outside host", async () => {
  const page = await (await open("/account", { as: owner })).context().newPage();
  await expect(page.goto(outside.url)).rejects.toThrow(/ERR_NAME_NOT_RESOLVED/);
  expect(outside.connections()).toBe(0);
});

browserTest("a user links Discord and chooses a mention", async () => {
  await configure().ok();
  const user = await app.user("reviewer");
  const page = await open("/account", { as: user });
  fake.atConsent = person("sample_ash");
  await page.getByRole("button", { name: "Link Discord" }).click();
  await page.getByLabel("When it is my turn in a fight").check();
  await page.getByRole("button", { name: "Save mentions" }).click();
  await expectText(page, "Your mentions are saved.");
  const { linked } = await user.get("/discord/account").ok();
  expect(linked.mentions).toEqual({ turn: true, defense: false, application: false });
  await expectAccessible(page);
  await screenshot(page, "discord-account");
});
