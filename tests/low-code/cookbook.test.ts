import { readFile } from "node:fs/promises";
import { afterAll, expect, test } from "vitest";
import { blankGame } from "../../server/compiler/blank-game.ts";
import { runSchedule } from "../../server/features/schedule/index.ts";
import { writeFiles } from "../../server/rule-folder.ts";
import { openTable } from "../games/table.ts";
import { startApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";
import { emptyRules } from "./community.ts";

const rules = await emptyRules();
const recipes = (await readFile("docs/cookbook.md", "utf8")).split(/^## /m).slice(1);
const idOf = (recipe: string) => recipe.split(/\r?\n/)[0]?.toLowerCase().replaceAll(" ", "_") ?? "";
for (const recipe of recipes) {
  const blocks = [...recipe.matchAll(/```yaml\r?\n((\w+):.*?)```/gs)];
  await writeFiles(rules, blankGame(idOf(recipe)));
  await writeFiles(
    rules,
    blocks.map(([, text = "", name]) => ({ path: `games/${idOf(recipe)}/${name}.yaml`, text })),
  );
}
const app = await startApp({ rules });
afterAll(app.stop);
const referee = await app.user("admin");

type Table = Awaited<ReturnType<typeof openTable>>;

const PLAYS: Record<string, (table: Table, game: string) => Promise<void>> = {
  async a_shop({ hero }) {
    const { id, player } = await hero();
    const buy = (target: string) =>
      player.post(`/characters/${id}/buy`, { purchase: "ware", target });
    expect(await buy("lantern").ok()).toMatchObject({
      sheet: { pack: ["lantern"] },
      balances: { gold: 3 },
    });
    expect((await buy("lantern")).status).toBe(422);
  },
  async levels_from_xp({ hero, admin }) {
    const { id } = await hero();
    const paid = await admin
      .post(`/characters/${id}/adjust`, { currency: "xp", amount: 100, reason: "Pay" })
      .ok();
    expect(paid.derived).toEqual({ level: "adept", bonus: 2 });
  },
  async rolled_stats(_table, game) {
    app.dice.queue(6, 1, 5, 4);
    const application = await (await app.user("player"))
      .post("/applications", { game, kind: "character", data: { name: "Ann" } })
      .ok();
    expect(application.rolled).toMatchObject([{ value: 15 }]);
  },
  async advantage({ hero }) {
    const { roll } = await hero();
    expect([
      (await roll("test", { advantage: true }, [3, 17])).summary,
      (await roll("test", {}, [3])).summary,
    ]).toEqual(["Success", "Failure"]);
  },
  async exploding_dice({ hero }) {
    expect((await (await hero()).roll("luck", {}, [6, 6, 2])).summary).toBe("Rolled 14");
  },
  async initiative({ hero, encounter }) {
    const [slow, quick] = [await hero({ speed: 0 }), await hero({ speed: 9 })];
    const fight = await encounter([slow, quick]);
    expect((await fight.read()).current_actor_id).toBe(fight.idOf(quick));
  },
  async timed_conditions({ hero, encounter }) {
    const heroes = [await hero(), await hero()];
    const fight = await encounter(heroes);
    const { current_actor_id } = await fight.read();
    const [first, second] =
      current_actor_id === fight.idOf(heroes[0] as Json) ? heroes : heroes.toReversed();
    await fight.act(first as Json, "ignite", { target_id: fight.idOf(second as Json) }).ok();
    for (let turn = 0; turn < 8; turn++)
      await referee.post(`/encounters/${fight.id}/advance`, { reason: "Passed" }).ok();
    await fight.end();
    expect((await (second as Json).sheet()).hp).toBe(8);
  },
  async a_clock({ hero }) {
    const { move, sheet } = await hero();
    expect((await move("deny")).status).toBe(422);
    app.clock.advance({ weeks: 5 });
    await runSchedule(app.runtime);
    expect((await sheet()).rumors).toBe(4);
    await move("deny").ok();
  },
  async a_crew({ hero, admin }, game) {
    const { id, player } = await hero();
    const application = {
      game: `${game}.crew`,
      kind: "character",
      character_id: id,
      data: { name: "The Gulls" },
    };
    const made = await player.post("/applications", application).ok();
    const { character_id } = await admin
      .post(`/applications/${made.id}/approve`, { revision: 1 })
      .ok();
    await player.post(`/characters/${character_id}/buy`, { purchase: "tier" }).ok();
    expect((await player.get(`/characters/${id}`).ok()).derived.pull).toBe(2);
  },
  async a_trade({ hero }) {
    const [ann, bob] = [await hero({ arrows: 12 }), await hero({ arrows: 0 })];
    const terms = {
      gives: [{ thing: "arrows", amount: 5 }],
      gets: [{ thing: "balances/gold", amount: 2 }],
    };
    const { id } = await ann.player
      .post("/proposals/trade", { from_id: ann.id, to_id: bob.id, ...terms })
      .ok();
    await bob.player.post(`/proposals/${id}/accept`).ok();
    expect(await bob.player.get(`/characters/${bob.id}`).ok()).toMatchObject({
      sheet: { arrows: 5 },
      balances: { gold: 8 },
    });
  },
};

test("every recipe is played", () => {
  expect(Object.keys(PLAYS)).toEqual(recipes.map(idOf));
});

test.each(Object.entries(PLAYS))("the recipe %s plays as it says", async (game, play) => {
  await play(await openTable(app, game, { name: "Sample" }, referee), game);
});
