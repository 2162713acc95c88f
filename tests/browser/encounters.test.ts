import type { Page } from "playwright-core";
import { expect } from "vitest";
import { BLOODED, OGRE, openArena, QUICK, reason, SLOW } from "../features/encounters/arena.ts";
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
const { manager, hero, teach, started, sheetOf } = await openArena(app);

async function press(
  page: Page,
  name: string | RegExp,
  confirm: string | RegExp = name,
): Promise<void> {
  await page.getByRole("button", { name }).click();
  await confirmDialog(page, confirm);
}

async function confirmDialog(page: Page, name: string | RegExp): Promise<void> {
  await pressInDialog(page, name);
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

browserTest(
  "two players draft, fight and end a duel, each seeing the other's moves live",
  async () => {
    const aki = await hero(
      QUICK,
      await app.user("player", "Sample player Ash"),
      "Aki <b>Sample</b>",
    );
    const ren = await hero(SLOW, await app.user("player", "Sample player Birch"), "Ren Sample");

    const first = await open("/encounters", { as: aki.player, game: "devil_hunter" });
    await first.getByRole("button", { name: "New encounter" }).click();
    await first.getByRole("textbox", { name: "Name" }).fill("Rooftop duel");
    await choose(first, "Risk", "Lethal");
    await expectText(first, "Characters can die");
    await confirmDialog(first, "New encounter");
    await press(first, "Join");

    const second = await open(first.url(), { as: ren.player, phone: true, dark: true });
    await second.getByRole("button", { name: "Join" }).click();
    await choose(second, "When attacked", "Ask me each time");
    await screenshot(second, "fight-join");
    await confirmDialog(second, "Join");
    await expectText(first, ren.name);
    await screenshot(second, "fight-draft-phone");
    await press(second, "Acknowledge the risk");
    await expectText(first, `${ren.name}'s owner acknowledges`);
    await press(first, "Acknowledge the risk");
    await screenshot(first, "fight-draft");
    await press(first, "Start");

    await expectText(second, `${aki.name}'s turn`);
    await expectText(first, "has the turn");
    const lines = await first.getByRole("log").locator("summary").allInnerTexts();
    expect(lines.slice(0, 5).join("\n")).toMatch(
      /has the turn.*Round 1 begins.*Ren Sample rolls.*rolls.*The encounter starts/s,
    );
    await first.getByRole("button", { name: "Weapon attack" }).click();
    await expectText(first, "To hit, against Parry");
    await screenshot(first, "fight-attack");
    await confirmDialog(first, "Weapon attack");
    await expectText(second, `Waiting for ${ren.name} to choose a defense`);
    await screenshot(second, "fight-prompt-phone");
    await expectAccessible(second);
    await second.getByRole("button", { name: "Parry" }).click();

    await first.getByText("against a Parry").click();
    await expectText(first, /^\d+ = \d+ Die \+ 36 TEC$/);
    await first.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await first.getByRole("button", { name: "Copy for Discord" }).click();
    expect(await first.evaluate(() => navigator.clipboard.readText())).toContain(
      "**Ren Sample** with Sword",
    );
    await screenshot(first, "fight-active");
    await expectAccessible(first);
    await first.getByRole("button", { name: "End turn" }).click();
    await second.getByRole("button", { name: "Weapon attack" }).waitFor();
    await second.getByText("against a Parry").click();
    await screenshot(second, "fight-turn-phone");

    await press(second, "Agree to end");
    await expectText(first, "Agrees to end");
    await press(first, "Agree to end");
    await expectText(second, "The encounter ends");
    await second.getByRole("tab", { name: "Dice" }).click();
    await second.getByRole("button", { name: "Check every die" }).click();
    await expectText(second, "all 4 dice follow from it");
    await screenshot(second, "fight-dice-phone");
    expect((await sheetOf(ren)).injuries).toHaveLength(1);
  },
);

browserTest(
  "a manager writes a stat block, brings in a pack, voids an attack and rules on a fate",
  async () => {
    const [mika, jun] = [
      await hero(BLOODED, undefined, "Mika Sample"),
      await hero(SLOW, undefined, "Jun Sample"),
    ];
    const ability_id = await teach(mika, {
      name: "Moon Fang",
      impact: 1,
      stamina: 2,
      conditions: ["bleeding"],
    });
    const bout = await started("combat", [mika, jun]);
    const ids = { actor_id: (await bout.actor(mika)).id, target_id: (await bout.actor(jun)).id };
    await bout.do(mika.player, "act", { ...ids, action: "ability", ability_id }).ok();

    const page = await open("/bestiary", { as: manager, game: "devil_hunter" });
    await page.getByRole("button", { name: "Add to the bestiary" }).click();
    await page.getByRole("textbox", { name: "Name" }).fill("Ghoul");
    await choose(page, "Origin", "Devil");
    for (const stat of Object.keys(OGRE.stats))
      await page.getByLabel(new RegExp(`^${stat.toUpperCase()}`)).fill("20");
    await screenshot(page, "bestiary-form");
    await confirmDialog(page, "Add to the bestiary");
    await page.getByRole("heading", { name: "Ghoul" }).waitFor();
    await screenshot(page, "bestiary-block");

    await page.goto(`${app.url}/#/encounters/${bout.id}/show`);
    await page.getByRole("button", { name: "More actions" }).click();
    await page.getByRole("menuitem", { name: "Add NPCs" }).click();
    await choose(page, "Stat block", "Ghoul");
    await page.getByLabel("How many").fill("2");
    await choose(page, "Range band", "Medium");
    await page.getByLabel("Reason").fill(reason);
    await confirmDialog(page, "Add NPCs");
    await expectText(page, "Ghoul 2 enters the encounter");

    await bout.do(mika.player, "advance").ok();
    await bout.wound(mika, "minor");
    await expectText(page, "Mika Sample takes a Minor injury");
    await page.getByRole("button", { name: "Void the latest action" }).click();
    await page.getByLabel("Reason").fill("Wrong target");
    await confirmDialog(page, "Void the latest action");
    await expectText(page, /^Voided$/);
    await bout.wound(jun, "mortal");
    await expectText(page, "Dying (3 turns left)");
    await screenshot(page, "fight-manager");
    await expectAccessible(page);

    await page.getByRole("button", { name: "End the encounter" }).click();
    await choose(page, "Jun Sample", "Is stable");
    await confirmDialog(page, "End the encounter");
    await expectText(page, "Jun Sample is stable");
    await page.getByRole("link", { name: "Encounters" }).last().click();
    await page.getByRole("heading", { name: "Encounters" }).waitFor();
    await screenshot(page, "fight-list");
  },
);
