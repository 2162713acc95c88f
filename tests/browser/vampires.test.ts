import type { Page } from "playwright-core";
import { expect } from "vitest";
import { MARROW } from "../games/bloodsuckers/cast.ts";
import { openTable } from "../games/table.ts";
import { BOUNCER, BRUJAH } from "../games/vampire-v5/cast.ts";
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
const { admin, hero, encounter } = await openTable(app, "vampire_v5", BRUJAH);
const pack = await openTable(app, "bloodsuckers", MARROW, admin);

const press = (page: Page, name: string) =>
  page.getByRole("button", { name, exact: true }).first().click();
const say = (page: Page, name: string, text: string) =>
  page.getByRole("dialog").getByRole("textbox", { name }).fill(text);

async function confirm(page: Page, name: string): Promise<void> {
  await pressInDialog(page, name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function look(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, name);
}

browserTest("a test is re-rolled and won at a cost, while others watch", async () => {
  const [ann, bob] = [await hero(), await hero()];
  const route = `/characters/${ann.id}/show`;
  const watcher = await open(`${route}?tab=rolls`, { as: bob.player });
  await expectText(watcher, "No rolls yet");
  const page = await open(`${route}?tab=moves`, { as: ann.player, phone: true });
  await press(page, "Roll: Make a test");
  await choose(page, /^Attribute/, "Strength");
  await choose(page, /^Skill/, "Melee");
  await page.getByLabel("Difficulty").fill("4");
  app.dice.queue(7, 2, 3, 4, 5, 9);
  await pressInDialog(page, "Roll");
  await pressInDialog(page, "Re-roll with Willpower");
  for (const die of [2, 3, 4]) await press(page, `Die ${die}, showing ${die}`);
  expect(await page.getByRole("button", { name: "Die 5, showing 5" }).isDisabled()).toBe(true);
  await look(page, "v5-reroll-phone");
  app.dice.queue(8, 1, 1);
  await pressInDialog(page, "Re-roll with Willpower");
  await page
    .getByRole("dialog")
    .getByRole("img", { name: /7, 8 \(rolled again\), 1 \(rolled again\), 1 \(rolled again\), 5/ })
    .waitFor();
  await look(page, "v5-rerolled-phone");

  const staff = await open(`${route}?tab=moves`, { as: admin });
  await press(staff, "Offer a win at a cost");
  await say(staff, "The cost", "The blade snaps.");
  await confirm(staff, "Offer a win at a cost");
  await press(watcher, "Suggest a cost");
  await say(watcher, "The cost", "Someone films it.");
  await confirm(watcher, "Suggest a cost");
  await expectText(page, "Someone films it.");
  await pressInDialog(page, "Win at a cost");
  await say(page, "The cost that you accept", "The film.");
  await pressInDialog(page, "Win at a cost");
  await expectText(watcher, "Won at a cost");
  await look(watcher, "v5-watcher");
  await look(staff, "v5-moves");
});

browserTest("the console starts on the viewer's game, whose form groups the Skills", async () => {
  const ann = await hero();
  const page = await open("/applications/create", { as: ann.player });
  await page.getByRole("button", { name: "Game: Vampire V5" }).waitFor();
  await page.getByRole("link", { name: /^Character / }).click();
  await expectText(page, "Animal Ken");
  await look(page, "v5-form");
  await (await open("/", { as: admin }))
    .getByRole("button", { name: "Game: Devil Hunter" })
    .waitFor();
});

browserTest("a conflict goes from intents to damage", async () => {
  const ann = await hero();
  const conflict = await encounter([ann], [BOUNCER]);
  const page = await open(`/encounters/${conflict.id}/show`, { as: ann.player, phone: true });
  const staff = await open(page.url(), { as: admin });
  await press(page, "Declare an intent");
  await say(page, "What you do", "I shove past him.");
  await choose(page, "Against", BOUNCER.name);
  await choose(page, "Harm from", "Fists or a blunt weapon");
  await choose(page, /^Attribute/, "Wits");
  await expectText(page, "Your chances");
  await look(page, "v5-declare-phone");
  await confirm(page, "Declare an intent");

  await expectText(staff, "I shove past him.");
  await look(staff, "v5-conflict-declared");
  await press(staff, "Declare an intent");
  await choose(staff, "Against", ann.name);
  await choose(staff, "Harm from", "A blade or a gun");
  await choose(staff, /^Attribute/, "Strength");
  await staff.getByLabel("Modifier").fill("9");
  await expectText(staff, "Successes: 9");
  // A 0 is sent like any other number, or the odds would be those of a default.
  const asked = staff.waitForRequest(
    (request) => request.url().endsWith("/odds") && request.postDataJSON().modifier === 0,
  );
  await staff.getByLabel("Modifier").fill("0");
  await asked;
  await staff.getByLabel("Modifier").fill("9");
  await staff.getByLabel("Take half in place of a roll").check();
  await confirm(staff, "Declare an intent");
  await expectText(page, "taking half");
  await look(page, "v5-conflict-phone");
  await press(page, "Keep the roll");
  await confirm(page, "Keep the roll");
  await expectText(staff, /Superficial to Health/);
  await look(staff, "v5-conflict");
  await conflict.end();
  await page.goto(`${app.url}/#/characters/${ann.id}/show`);
  await expectText(page, /Superficial \d/);
  await look(page, "v5-sheet-phone");
});

browserTest("a Scene has its action and its note, and Downtime and dawn follow", async () => {
  const [ann, bob] = [await pack.hero(), await pack.hero()];
  const scene = await pack.encounter([ann, bob]);
  const page = await open(`/encounters/${scene.id}/show`, {
    as: ann.player,
    phone: true,
    dark: true,
  });
  const staff = await open(page.url(), { as: admin });
  await press(page, "Take an action");
  await choose(page, /^Trait/, "Body");
  await say(page, "What you do", "I force the gate.");
  await confirm(page, "Take an action");
  await expectText(staff, "I force the gate.");
  await press(staff, "Add a note");
  await choose(staff, "Kind", "Clot");
  await say(staff, "Text", "The dogs wake.");
  await confirm(staff, "Add a note");
  await expectText(page, "The dogs wake.");
  await look(page, "scene-phone");
  await look(staff, "scene");
  await scene.end();

  await page.goto(`${app.url}/#/characters/${ann.id}/show?tab=moves`);
  await press(page, "Roll: Spend Downtime");
  await choose(page, "Option", "Feed");
  await confirm(page, "Roll");
  await press(page, "Roll: Take an action");
  await choose(page, /^Trait/, "Body");
  app.dice.queue(8, 9, 1);
  await pressInDialog(page, "Roll");
  await pressInDialog(page, "Draw on a Memory");
  await choose(page, "Memory", "Bread");
  await say(page, "How it helps", "I kneaded harder than this.");
  app.dice.queue(6);
  await pressInDialog(page, "Draw on a Memory");
  await expectText(page, /Drew on a Memory: Bread.*Weak Hit/);
  await look(page, "memory-phone");

  await staff.goto(`${app.url}/#/characters`);
  await expectText(staff, bob.name);
  await staff.getByRole("checkbox").first().check();
  await look(staff, "pack");
  await press(staff, "End the Night");
  await staff.getByLabel("Number of the Night").fill("1");
  await confirm(staff, "End the Night");
  expect([(await ann.sheet()).hunger, (await bob.sheet()).hunger]).toEqual([1, 2]);
});
