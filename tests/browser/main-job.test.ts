// The product's whole job on the built `rulewarden serve`, from an empty database, by clicks alone.

import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Browser, Page } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { launchChromium } from "../../scripts/bench/chromium.ts";
import { scratchFolder } from "../compiler/folder.ts";
import { HUNTER } from "../features/applications/forms.ts";
import { launch, rulewarden } from "../operations/support/processes.ts";
import { RULES_FOLDER } from "../support/app.ts";
import { browserTest, choose, expectText, pressInDialog, screenshot } from "./support/index.ts";

const PASSWORD = "lantern river otter";
const WHIP = "  whip: { label: Whip, kind: melee, impact: 3, range: close }\n";

const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();
const closed = (page: Page) => page.getByRole("dialog").waitFor({ state: "detached" });
const background = (page: Page) => page.getByRole("textbox", { name: "Background", exact: true });

/** A community folder, and the server on it. */
async function community() {
  const folder = await scratchFolder();
  const rules = join(folder, "schema");
  await cp(RULES_FOLDER, rules, { recursive: true });
  const flags = ["--rules", rules, "--db", join(folder, "community.db")];
  const start = () => launch(["dist/scripts/cli.js", "serve", "--port", "0", ...flags]);
  let server = start();
  const setupLink = new Promise<string>((resolve) => {
    createInterface(server.child.stdout).on("line", (line) => /^http/.test(line) && resolve(line));
  });
  await server.url;

  return {
    setupLink: await setupLink,
    log: () => server.log(),
    run: (...words: string[]) => rulewarden(...words, ...flags),
    /** Loads the page afresh. A cookie holds for any port, so a sign-in outlasts a restart. */
    async visit(page: Page, route: string) {
      await page.goto("about:blank");
      await page.goto(`${await server.url}/#${route}`);
    },
    async restartWith(...edits: [file: string, from: string | RegExp, to: string][]) {
      await server.kill();
      for (const [file, from, to] of edits) {
        const path = join(rules, "games", "devil_hunter", `${file}.yaml`);
        await writeFile(path, (await readFile(path, "utf8")).replace(from, to));
      }
      server = start();
      await server.url;
    },
  };
}

type Community = Awaited<ReturnType<typeof community>>;

async function enter(browser: Browser, link: string, name: string, crashes: Error[]) {
  const context = await browser.newContext({
    viewport: { width: 1360, height: 860 },
    reducedMotion: "reduce",
  });
  context.setDefaultTimeout(40_000);
  const page = await context.newPage();
  page.on("pageerror", (error) => crashes.push(error));
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await page.getByLabel("Password").fill(PASSWORD);
  return page;
}

async function apply({ visit }: Community, player: Page) {
  const form = "/applications/create?game=devil_hunter&kind=character";
  await visit(player, form);
  await player.getByRole("textbox", { name: "Name" }).fill("Wren Tally");
  await choose(player, "Origin", "Human");
  for (const [stat, value] of Object.entries({ ...HUNTER.stats, wil: 13 })) {
    await player.getByLabel(new RegExp(`^${stat.toUpperCase()}\\b`)).fill(String(value));
  }
  await background(player).fill(HUNTER.background);
  await expectText(player, "143 of 150");
  await expectText(player, "these add up to 143");
  await player.reload();
  await expectText(player, "Your unsent draft was restored.");
  await player.getByLabel(/^WIL\b/).fill("20");

  await player.context().clearCookies();
  await press(player, "Submit for review");
  const signIn = player.getByRole("dialog");
  await signIn.getByRole("textbox", { name: /^Name/ }).fill("Tester Wren");
  await signIn.getByRole("textbox", { name: /^Password/ }).fill(PASSWORD);
  await player.keyboard.press("Enter");
  await expectText(player, "It passes every rule check.");
}

async function review({ visit }: Community, staff: Page, player: Page) {
  async function openInQueue() {
    await visit(staff, "/review");
    await staff.getByRole("button", { name: /^Wren Tally/ }).click();
    await staff.getByRole("article").getByRole("heading", { name: "Wren Tally" }).waitFor();
  }
  await openInQueue();
  await press(staff, "Request changes");
  await staff.getByLabel("Notes for the player").fill("Say why she hunts.");
  await pressInDialog(staff, "Request changes");
  await closed(staff);

  await player.reload();
  await player.getByRole("link", { name: "Revise and resubmit" }).click();
  await background(player).fill(`${HUNTER.background} Then they took her sister. Revenge.`);
  await player.getByLabel("Your response").fill("Added.");
  await press(player, "Resubmit");
  await expectText(player, "What changed");

  await openInQueue();
  await staff.locator("ins", { hasText: "Revenge" }).waitFor();
  await press(staff, "Approve");
  await pressInDialog(staff, "Approve");
  await closed(staff);
}

async function pay({ visit }: Community, staff: Page) {
  await visit(staff, "/characters?game=devil_hunter");
  await expectText(staff, "Wren Tally");
  await visit(staff, "/events");
  await press(staff, "New event");
  await staff.getByRole("dialog").getByLabel("Name").fill("The counting house");
  await pressInDialog(staff, "New event");
  await press(staff, "Add participants");
  for (const name of ["Wren Tally", "Mika"]) {
    await staff.getByLabel("Character or player").fill(name);
    await expectText(staff, `Enter adds ${name}`);
    await staff.keyboard.press("Enter");
  }
  await pressInDialog(staff, "Done");
  await staff.getByLabel("DP for everyone", { exact: true }).fill("3");
  await staff.keyboard.press("Enter");
  await staff.getByLabel("Strife for Wren Tally", { exact: true }).fill("1");
  await press(staff, "Preview and pay");
  await expectText(staff, "DP: 10 → 13 (+3)");

  // The same admin pays in a second tab first, so this click comes too late.
  const other = await staff.context().newPage();
  await other.goto(staff.url());
  await press(other, "Preview and pay");
  await pressInDialog(other, "Pay 2 characters");
  await closed(other);
  await other.close();
  await pressInDialog(staff, "Pay 2 characters");
  await expectText(staff, "has already paid this event");
}

async function openAdvancement({ visit }: Community, player: Page) {
  await visit(player, "/characters");
  await player.getByRole("cell", { name: /Wren Tally/ }).click();
  await player.getByRole("tab", { name: "Advancement" }).click();
}

async function spendAndReverse(place: Community, staff: Page, player: Page) {
  await openAdvancement(place, player);
  await expectText(player, "13 DP, 1 Strife");
  for (const target of ["Stealth", "Stealth", "AGI"]) {
    await press(player, `Buy: ${target}`);
    await pressInDialog(player, "Buy");
    await closed(player);
  }
  await expectText(player, "6 DP, 1 Strife");
  await expectText(player, "Expert needs Breakthrough I.");

  await place.visit(staff, "/ledger");
  await staff.getByRole("button", { name: "Reverse: AGI to 29" }).first().click();
  await staff.getByLabel("Reason").fill("Meant for TEC");
  await pressInDialog(staff, "Preview");
  await pressInDialog(staff, /^Reverse/);
  await closed(staff);
  await expectText(staff, "Reversed: AGI to 29");
  await staff.getByRole("row", { name: /AGI to 29.*Reversed by #\d+/ }).waitFor();

  await place.visit(staff, "/audit");
  await staff.getByRole("button", { name: "Reverse", exact: true }).first().click();
  await staff.getByRole("row", { name: /AGI 29 28/ }).waitFor();
  await expectText(staff, "Meant for TEC");
  await screenshot(staff, "main-job-audit");
}

/** What the rulebook, the price list and the form show of the two rows that get edited. */
async function expectRules(place: Community, player: Page, hasWhip: boolean, price: number) {
  await place.visit(player, "/rulebook/all-tables");
  await player.getByRole("row", { name: new RegExp(`^Trained ${price} `) }).waitFor();
  const weapons = player.getByRole("table", { name: "Weapons" }).getByRole("rowheader");
  expect((await weapons.allInnerTexts()).includes("Whip")).toBe(hasWhip);

  await openAdvancement(place, player);
  await press(player, "Buy: Nerve");
  await player.getByRole("row", { name: new RegExp(`DP 7 ${7 - price}`) }).waitFor();

  await place.visit(player, "/applications/create?game=devil_hunter&kind=character");
  await player.getByRole("combobox", { name: /Weapons/ }).click();
  await player.getByRole("option", { name: "Sword" }).waitFor();
  expect(await player.getByRole("option", { name: "Whip" }).count()).toBe(hasWhip ? 1 : 0);
}

async function editRules(place: Community, staff: Page, player: Page) {
  await place.restartWith(["weapons", /$/, WHIP], ["skill_tiers", "cost: 2,", "cost: 3,"]);
  await expectRules(place, player, true, 3);

  await place.restartWith(["weapons", WHIP, ""], ["skill_tiers", "cost: 3,", "cost: 2,"]);
  await expectRules(place, player, false, 2);

  await place.restartWith(
    ["weapons", "impact: 8", "impcat: 8"],
    ["skill_tiers", "cost: 2,", "cost: 5,"],
  );
  await place.visit(staff, "/");
  await expectText(staff, /weapons.yaml:\d+:\d+: .*Did you mean "impact"/);
  expect(place.log()).toContain('Did you mean "impact"');

  await place.restartWith(
    ["weapons", "impcat", "impact"],
    ["skills", /^ {2}stealth:.*\n( {4}.*\n)*/m, ""],
  );
  await place.visit(staff, "/");
  await expectText(staff, /Skills has "stealth"/);
  await expectRules(place, player, false, 2);
}

browserTest("rule tables become a working staff console", { timeout: 600_000 }, async () => {
  const place = await community();
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const crashes: Error[] = [];

  const staff = await enter(browser, place.setupLink, "Tester Owner", crashes);
  await staff.getByLabel("Community name").fill("Lantern Street");
  await staff.getByLabel("Load the sample community").check();
  await press(staff, "Create the community");
  await expectText(staff, "Applications to review");

  await place.visit(staff, "/users/invitations");
  await press(staff, "Invite");
  await pressInDialog(staff, "Invite");
  const invitation = await staff.getByRole("textbox", { name: "Invitation link" }).inputValue();
  const player = await enter(browser, invitation, "Tester Wren", crashes);
  await press(player, "Join");
  await expectText(player, "Welcome, Tester Wren");

  await apply(place, player);
  await review(place, staff, player);
  await pay(place, staff);
  await spendAndReverse(place, staff, player);
  await editRules(place, staff, player);

  expect(await place.run("verify")).toMatchObject({ code: 0 });
  expect(crashes).toEqual([]);
});
