import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { scratchFolder } from "../compiler/folder.ts";
import { openTable } from "../games/table.ts";
import { rulewarden } from "../operations/support/processes.ts";
import { startApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";
import { rulesWithOnly } from "./community.ts";

const app = await startApp({ rules: await rulesWithOnly("starters/games/d20") });
afterAll(app.stop);
const scores = { strength: 15, agility: 12, vigor: 14, wits: 13, faith: 10, charm: 8 };
const { admin, hero } = await openTable(app, "d20", {
  name: "Sample hero",
  class: "warrior",
  scores,
} as Json);
type Hero = Awaited<ReturnType<typeof hero>>;

const buy = ({ id, player }: Hero, purchase: string, target?: string) =>
  player.post(`/characters/${id}/buy`, { purchase, target });

async function startFight(heroes: Hero[], monster: object) {
  const { id } = await admin
    .post("/encounters", { game: "d20", name: "The cellar", risk: "deadly" })
    .ok();
  const path = `/encounters/${id}`;
  const block = await admin
    .post("/bestiary", { game: "d20", sheet: { name: "Goblin", ...monster } })
    .ok();
  await admin.post(`${path}/add_npcs`, { stat_block_id: block.id }).ok();
  for (const each of heroes) await each.player.post(`${path}/join`, { character_id: each.id }).ok();
  for (const each of heroes) await each.player.post(`${path}/acknowledge`).ok();
  const { actors } = await admin.post(`${path}/start`).ok();
  const idOf = (name: string): string => actors.find((actor: Json) => actor.name === name).id;
  const read = (): Promise<Json> => admin.get(path).ok();
  const whyOut = async (name: string): Promise<string | null> =>
    (await read()).actors.find(({ id }: Json) => id === idOf(name)).out;

  /** Passes turns until it is this actor's, and acts. */
  async function act(name: string, action: string, input: object): Promise<void> {
    while ((await read()).current_actor_id !== idOf(name))
      await admin.post(`${path}/advance`, { reason: "Passed" }).ok();
    const user = heroes.find((each) => each.name === name)?.player ?? admin;
    await user.post(`${path}/act`, { actor_id: idOf(name), action, ...input }).ok();
  }
  return { path, idOf, act, whyOut };
}

test("init --game offers it, and check passes", async () => {
  const community = await scratchFolder();
  expect((await rulewarden("init", community, "--game", "d20")).code).toBe(0);
  expect(await readdir(join(community, "schema", "games"))).toEqual(["d20"]);
  expect((await rulewarden("check", "--rules", join(community, "schema"))).stdout).toMatch(
    /No problems in 1 game/,
  );
});

test("a hero shops, gains a level with XP, and rests", async () => {
  const ann = await hero();
  await buy(ann, "weapon", "sword").ok();
  await buy(ann, "armor", "leather").ok();
  await ann.move("wield", { weapon: "sword" }).ok();
  expect((await buy(ann, "level")).body.message).toBe("Level 2 needs 100 XP.");
  const { id } = await admin.post("/events", { game: "d20", name: "The crypt" }).ok();
  await admin
    .post(`/events/${id}/set_outcomes`, {
      outcomes: [{ character_id: ann.id, currencies: { xp: 100 } }],
    })
    .ok();
  await admin.post(`/events/${id}/apply`).ok();
  expect(await buy(ann, "level").ok()).toMatchObject({
    balances: { gold: 25, xp: 100 },
    derived: { max_hp: 24, defense: 13, attack: 4, damage: "1d8" },
  });

  await ann.correct("correct_hp", { value: 2 });
  await ann.roll("short_rest", {}, [5]);
  expect([(await ann.sheet()).hp, (await ann.move("short_rest")).status]).toEqual([10, 422]);
  await ann.move("long_rest", {}, admin).ok();
  expect(await ann.sheet()).toMatchObject({ hp: 24, winded: false });
});

test("a goblin needs no class, and a spell takes a slot to kill it", async () => {
  const mage = await hero({ class: "mage" });
  const fight = await startFight([mage], { max_hp: 1, defense: 12, damage: "1d4" });
  await fight.act(mage.name, "cast", { spell: "spark", targets_ids: [fight.idOf("Goblin")] });
  expect(await fight.whyOut("Goblin")).toBe("Dead");
  await admin.post(`${fight.path}/end`).ok();
  expect((await mage.sheet()).slots).toBe(1);
});

test("a hero who falls makes death saves until their fate is settled, and a healer raises another", async () => {
  const [ann, bob, priest] = [await hero(), await hero(), await hero({ class: "priest" })];
  const fight = await startFight([ann, bob, priest], {
    max_hp: 99,
    defense: 12,
    attack: 30,
    damage: "1d4",
    damage_bonus: 50,
  });
  async function fell({ name }: Hero): Promise<void> {
    while ((await fight.whyOut(name)) === null)
      await fight
        .act("Goblin", "attack", { target_id: fight.idOf(name) })
        .then(() => admin.post(`${fight.path}/advance`, { reason: "Done" }));
  }
  await fell(ann);
  await fight.act(priest.name, "cast", { spell: "mend", targets_ids: [fight.idOf(ann.name)] });
  expect(await fight.whyOut(ann.name)).toBeNull();

  await fell(bob);
  while ((await fight.whyOut(bob.name)) === "Dying")
    await admin.post(`${fight.path}/advance`, { reason: "Passed" }).ok();
  const fate = await fight.whyOut(bob.name);
  const log: Json[] = await admin
    .list("encounter_log", { filter: { encounter_id: fight.path.split("/")[2] } })
    .ok();
  const saves = (outcome: string) =>
    log.filter(
      ({ text }) => text.includes(`${bob.name} makes a death save`) && text.includes(outcome),
    ).length;
  expect(
    { Dead: saves("Failure"), Stable: saves("Success") }[fate as string] ?? saves("Critical") * 3,
  ).toBe(3);
  await admin.post(`${fight.path}/end`).ok();
  expect((await admin.get(`/characters/${bob.id}`).ok()).status).toBe(
    fate === "Dead" ? "dead" : "active",
  );
});
