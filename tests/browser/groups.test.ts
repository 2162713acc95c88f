import type { Page } from "playwright-core";
import { expect } from "vitest";
import { act, createSample, reason, TECHNIQUE } from "../features/characters/fixture.ts";
import { withSamples } from "../support/samples.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pick,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole();
const { owner: admin } = await withSamples(app);
const game = "devil_hunter";

async function hunter(name: string) {
  const player = await app.user("player", `Player of ${name}`);
  return { player, ...(await createSample(admin, player, "hunter", { name })) };
}

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first().click();

async function look(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, `groups-${name}`);
}

browserTest("a player founds a squad and invites another, who accepts on a phone", async () => {
  const [ann, bob] = [await hunter("Ann Sample"), await hunter("Bob Sample")];
  const page = await open("/groups", { as: ann.player, game });
  await expectText(page, "Harbor Division");
  await look(page, "list");
  await page.getByRole("link", { name: "Apply for a Squad" }).click();
  await page.getByRole("textbox", { name: "Name" }).fill("Night Watch");
  await look(page, "application");
  await press(page, "Submit for review");
  await expectText(page, "Pending");
  const [{ id }] = await ann.player.list("applications").ok();

  const review = await open(`/applications/${id}/show`, { as: admin, game });
  await expectText(review, "Night Watch");
  await look(review, "review");
  const { character_id } = await admin.post(`/applications/${id}/approve`, { revision: 1 }).ok();
  await page.goto(`${app.url}/#/characters/${character_id}/show?tab=members`);
  await press(page, "Invite");
  await pick(page, "Character", bob.name);
  await pressInDialog(page, "Invite");
  await expectText(page, "Invited.");

  const phone = await open("/", { as: bob.player, game, phone: true });
  await phone.getByText("Invitation from Night Watch").click();
  await look(phone, "invitation");
  await press(phone, "Accept");
  await pressInDialog(phone, "Accept");
  await expectText(page, bob.name);
  await look(page, "members");
  await page.getByRole("tab", { name: "Sheet" }).click();
  await look(page, "sheet");
});

browserTest("a trade that has gone stale names its cause, and a fresh one lands", async () => {
  const [ann, bob] = [await hunter("Cid Sample"), await hunter("Dee Sample")];
  await act(admin, ann, "correct", {
    correction: "grant_loot",
    name: "Brass bell",
    notes: "It rings by itself.",
    reason,
  }).ok();
  await act(admin, bob, "correct", { correction: "grant_item", item: "pistol", reason }).ok();
  const page = await open(`/characters/${ann.id}/show`, { as: ann.player, game });
  await press(page, "Give or trade");
  await pick(page, "With whom", bob.name);
  await page.getByLabel("Brass bell").fill("1");
  await page.getByLabel("Pistol").fill("1");
  await look(page, "trade-form");
  await pressInDialog(page, "Propose");
  await page.getByRole("heading", { name: "Trade: Cid Sample to Dee Sample" }).waitFor();

  const other = await open(page.url(), { as: bob.player, game, refusals: [409] });
  await expectText(other, "It rings by itself.");
  await look(other, "trade");
  await act(admin, bob, "correct", { correction: "remove_item", item: "pistol", reason }).ok();
  await press(other, "Accept");
  await pressInDialog(other, "Accept");
  await expectText(other, "Dee Sample does not have 1 × Pistol to give.");
  await act(admin, bob, "correct", { correction: "grant_item", item: "pistol", reason }).ok();
  await pressInDialog(other, "Accept");
  await expectText(other, "Accept: done.");
  expect((await admin.get(`/characters/${bob.id}`).ok()).sheet.loot).toMatchObject([
    { name: "Brass bell" },
  ]);
  await other.goto(`${app.url}/#/characters/${bob.id}/show?tab=timeline`);
  await look(other, "timeline");
});

browserTest(
  "a form says what an open application counts on, and spent points stand by the ledger",
  async () => {
    const eve = await hunter("Eve Sample");
    const apply = (name: string) =>
      eve.player
        .post("/applications", {
          game,
          kind: "technique",
          character_id: eve.id,
          data: { ...TECHNIQUE, name },
        })
        .ok();
    await admin
      .post(`/applications/${(await apply("Low Sweep")).id}/approve`, { revision: 1 })
      .ok();
    await apply("High Sweep");
    const page = await open(
      `/applications/create?game=${game}&kind=technique&character_id=${eve.id}`,
      { as: eve.player },
    );
    await expectText(page, /already counts on \d+ Technique points/);
    await look(page, "counted-on");
    await page.goto(`${app.url}/#/characters/${eve.id}/show?tab=ledger`);
    await expectText(page, "Low Sweep");
    await look(page, "points");
    await page.getByRole("tab", { name: "Sheet" }).click();
    await expectText(page, "Trained +3");
  },
);

browserTest("a saved roll fills in its form, and a consumable is used on someone", async () => {
  const fay = await hunter("Fay Sample");
  await act(admin, fay, "correct", {
    correction: "grant_consumable",
    consumable: "first_aid_kit",
    reason,
  }).ok();
  await act(admin, fay, "correct", { correction: "add_injury", severity: "minor", reason }).ok();
  const page = await open(`/characters/${fay.id}/show?tab=moves`, { as: fay.player, game });
  await press(page, "Roll: Roll a skill");
  await choose(page, "Skill", "Stealth");
  await page.getByLabel("Keep this roll under a name").fill("Sneak");
  await pressInDialog(page, "Save");
  await expectText(page, "Saved as Sneak.");
  await look(page, "save-roll");
  await pressInDialog(page, "Cancel");
  await press(page, "Roll: Sneak");
  await pressInDialog(page, /^Roll$/);
  await expectText(page, /Stealth check: \d+/);
  await page.keyboard.press("Escape");

  await press(page, "Do it: Use a consumable");
  await choose(page, "Consumable", "First Aid Kit");
  await pick(page, "Used on", fay.name);
  await page.keyboard.press("Tab");
  await pressInDialog(page, "Do it");
  await expectText(page, "Treated with a First Aid Kit");
  await look(page, "moves");
});

browserTest(
  "staff see the schedule, the proposals and the rulebook's chapter on squads",
  async () => {
    const page = await open("/schedule", { as: admin, game });
    await expectText(page, "Period from");
    await look(page, "schedule");
    await page.goto(`${app.url}/#/proposals`);
    await expectText(page, "First Aid Kit");
    await look(page, "proposals");
    await page.goto(`${app.url}/#/rulebook/all-of-squad`);
    await expectText(page, "Squad: Roles");
  },
);
