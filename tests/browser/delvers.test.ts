import type { Page } from "playwright-core";
import { expect } from "vitest";
import { openTable } from "../games/table.ts";
import { rulesWithOnly } from "../low-code/community.ts";
import { DELVER, DELVERS } from "../low-code/delvers.ts";
import type { Json } from "../support/client.ts";
import {
  browserTest,
  choose,
  expectAccessible,
  expectText,
  pressInDialog,
  screenshot,
  startConsole,
} from "./support/index.ts";

const { app, open } = await startConsole({ rules: await rulesWithOnly(DELVERS) });
const { admin, hero, encounter } = await openTable(app, "delvers", DELVER);

const press = (page: Page, name: string | RegExp) =>
  page.getByRole("button", { name }).first().click();

async function look(page: Page, name: string): Promise<void> {
  await expectAccessible(page);
  await screenshot(page, `delvers-${name}`);
}

browserTest("an application rolls its stats, and the sheet shows their modifiers", async () => {
  const player = await app.user("player");
  const page = await open("/applications/create?game=delvers&kind=character", { as: player });
  await expectText(page, "The dice decide: Scores.");
  await page.getByRole("textbox", { name: "Name" }).fill("Sample novice");
  await choose(page, "Weapon", "Maul");
  app.dice.queue(6, 6, 1, 6, 2, 2, 2, 1, 3, 4, 5, 3);
  await press(page, "Submit for review");
  await expectText(page, "Might 18");
  await look(page, "application");

  const [{ id }] = await player.list("applications").ok();
  const { character_id } = await admin.post(`/applications/${id}/approve`, { revision: 1 }).ok();
  await page.goto(`${app.url}/#/characters/${character_id}/show`);
  await expectText(page, "Modifiers");
  await look(page, "sheet");
  await page.goto(`${app.url}/#/rulebook/whole-book`);
  await expectText(page, "Fireball");
  await look(page, "rulebook");
});

browserTest("a player blasts two monsters, parries, and sees the fight won", async () => {
  const ann = await hero({ scores: { might: 18, grace: 18, wits: 9 } });
  const monster = (name: string) => ({
    name,
    scores: { might: 3, grace: 3, wits: 3 },
    weapon: "dagger",
    hp: 1,
  });
  const orc = { ...monster("Sample orc"), hp: 20 };
  const fight = await encounter([ann], [orc, monster("Sample imp")]);
  const turnOf = async (actor: { name: string }) => {
    while ((await fight.read()).current_actor_id !== fight.idOf(actor)) {
      await admin.post(`/encounters/${fight.id}/advance`, { reason: "Onward" }).ok();
    }
  };
  await turnOf(ann);
  const at = `/encounters/${fight.id}/show`;
  const [page, manager] = [
    await open(at, { as: ann.player, phone: true }),
    await open(at, { as: admin }),
  ];
  await press(page, /^Fireball/);
  await choose(page, "Spell", "Fire");
  await page.getByRole("combobox", { name: "Targets" }).click();
  for (const name of ["Sample orc", "Sample imp"]) await page.getByRole("option", { name }).click();
  await page.keyboard.press("Escape");
  await look(page, "targets");
  await pressInDialog(page, "Fireball");
  await expectText(page, "Sample imp tries to dodge");
  await press(page, "End turn");
  await expect.poll(async () => (await fight.read()).current_actor_id).not.toBe(fight.idOf(ann));

  await turnOf(orc);
  await fight.act(orc, "strike", { target_id: fight.idOf(ann) }).ok();
  await expectText(manager, `Waiting for ${ann.name} to say whether to parry`);
  await press(page, "Brace");
  await look(page, "prompt");
  await look(manager, "waiting");
  await page.getByLabel("Parry for +2 Armor").check();
  await pressInDialog(page, "Brace");
  await expectText(page, /Sample orc attacks/);

  const { actors }: Json = await fight.read();
  const standing = actors.filter(({ out, character_id }: Json) => !out && !character_id);
  for (const { id: actor_id } of standing) {
    await admin.post(`/encounters/${fight.id}/remove_actor`, { actor_id, reason: "It flees" }).ok();
  }
  await expectText(manager, /has won/);
  await look(manager, "won");
});
