// tests/features runs each of these on PostgreSQL with one server, whose writes share one connection.
// Here two processes race, so only PostgreSQL can make them take turns.
import { expect, test } from "vitest";
import { openTable } from "../../games/table.ts";
import { BRUJAH } from "../../games/vampire-v5/cast.ts";
import { startApp } from "../../support/app.ts";
import type { Answer, Client, Json } from "../../support/client.ts";
import { communityOn } from "../support/outages.ts";
import { startFight } from "../support/play.ts";
import { rulewarden, serve } from "../support/processes.ts";
import { scratchDatabase } from "../support/stores.ts";

const reason = "A ruling";

async function statusesOf(racers: Promise<Answer>[]): Promise<number[]> {
  return (await Promise.all(racers)).map(({ status }) => status).sort();
}

async function twoServers(db: string) {
  const servers = await Promise.all([serve(db), serve(db)]);
  return (user: Client) => servers.map((server) => server.as(user));
}

async function expectVerified(db: string): Promise<void> {
  expect(await rulewarden("verify", "--db", db)).toMatchObject({ code: 0 });
}

test("of two publications or rollbacks at once, one wins, and both servers follow it", async () => {
  const { db, admin, characters } = await communityOn("postgres");
  const both = (await twoServers(db))(admin);
  const [one, two] = both;
  const liveHashes = () => Promise.all(both.map(async (at) => (await at.get("/rules").ok()).hash));
  const [first] = await liveHashes();
  const files = await one.get(`/rule_versions/${first}/files`).ok();
  const sheet = async (at: Client) => (await at.get(`/characters/${characters[0]}`).ok()).sheet;
  const before = await sheet(one);

  function publish(at: Client, label: string, based_on: string) {
    const edited = files.map(({ path, text }) => ({
      path,
      text: text.replace("label: Sword", `label: ${label}`),
    }));
    return at.post("/rule_versions/publish", { files: edited, based_on, reason });
  }
  const rollBack = (at: Client, based_on: string) =>
    at.post(`/rule_versions/${first}/roll_back`, { based_on, reason });

  async function race(...racers: Promise<Answer>[]): Promise<string> {
    expect(await statusesOf(racers)).toEqual([200, 409]);
    const { body } = (await Promise.all(racers)).find(({ status }) => status === 200);
    expect(await liveHashes()).toEqual([body.id, body.id]);
    return body.id;
  }

  const second = await race(publish(one, "Sabre", first), publish(two, "Rapier", first));
  expect(second).not.toBe(first);
  expect(await race(rollBack(one, second), rollBack(two, second))).toBe(first);
  expect(await sheet(two)).toEqual(before);
  await publish(two, "Sabre", first).ok();
  const [third] = await liveHashes();
  await race(rollBack(one, third), publish(two, "Rapier", third));
  await expectVerified(db);
});

test("a fight takes one of the same attacks, turns and endings sent to both servers", async () => {
  const { db, admin, player, characters } = await communityOn("postgres");
  const onBoth = await twoServers(db);
  const [one] = onBoth(admin);
  const { id } = await startFight(one, onBoth(player)[1], characters.slice(0, 2));
  const path = `/encounters/${id}`;

  async function race(user: Client, action: string, bodyFor: (fight: Json) => object) {
    const fight = await one.get(path).ok();
    const body = { ...bodyFor(fight), version: fight.version };
    const racers = [...onBoth(user), ...onBoth(user)];
    return statusesOf(racers.map((at) => at.post(`${path}/${action}`, body)));
  }
  const strike = ({ actors, current_actor_id: actor_id }: Json) => ({
    actor_id,
    action: "weapon_attack",
    target_id: actors.find((actor) => actor.id !== actor_id).id,
    weapon: "unarmed",
  });
  const fates = ({ dying }: Json) => ({
    fates: Object.fromEntries(dying.map((actorId) => [actorId, "stable"])),
  });

  const ONE_WINNER = [200, 409, 409, 409];
  expect(await race(player, "act", strike)).toEqual(ONE_WINNER);
  expect(await race(admin, "void", () => ({ reason }))).toEqual(ONE_WINNER);
  expect(await race(player, "advance", () => ({}))).toEqual(ONE_WINNER);
  expect(await race(admin, "end", fates)).toEqual(ONE_WINNER);
  await expectVerified(db);
});

test("players who declare at once on two servers are all heard, each once", async () => {
  const db = await scratchDatabase("postgres");
  const setup = await startApp({ db });
  const { admin, hero, encounter } = await openTable(setup, "vampire_v5", BRUJAH);
  const heroes = [await hero(), await hero(), await hero(), await hero()];
  const conflict = await encounter(heroes);
  const { version } = await conflict.read();
  await setup.stop();
  const onBoth = await twoServers(db);

  const declarations = heroes.map((who, index) => {
    const target_id = conflict.idOf(heroes[(index + 1) % heroes.length]);
    const body = { action: "declare", attribute: "wits", actor_id: conflict.idOf(who), target_id };
    const racers = onBoth(who.player);
    return statusesOf(
      racers.map((at) => at.post(`/encounters/${conflict.id}/act`, { ...body, version })),
    );
  });
  expect(await Promise.all(declarations)).toEqual(heroes.map(() => [200, 409]));
  const [here, there] = await Promise.all(
    onBoth(admin).map((at) => at.get(`/encounters/${conflict.id}`).ok()),
  );
  expect(here.dice_drawn).toBeGreaterThan(0);
  expect(there).toEqual(here);
  await expectVerified(db);
});
