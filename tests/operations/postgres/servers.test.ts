import { expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { Client } from "../../support/client.ts";
import {
  addCharacters,
  attack,
  draftEvent,
  numbered,
  startFight,
  submitCharacter,
  totalOf,
} from "../support/play.ts";
import { rulewarden, serve } from "../support/processes.ts";
import { scratchDatabase } from "../support/stores.ts";

test("two servers on one PostgreSQL are one community", async () => {
  const db = await scratchDatabase("postgres");
  // Both find it empty, and race to make its tables and publish its rules.
  const servers = await Promise.all([serve(db), serve(db)]);
  const [one, two] = servers;
  const setup = await startApp({ db });
  const [admin, player] = [await setup.user("admin"), await setup.user("player")];
  const cookie = await setup.sessionCookie(player);
  const publications = await setup.store.db.selectFrom("rule_publications").select("id").execute();
  await setup.stop();
  expect(publications).toHaveLength(1);

  async function raceOf(path: string, body?: object): Promise<number[]> {
    const racers = [...servers, ...servers, ...servers];
    const answers = await Promise.all(racers.map((server) => server.as(admin).post(path, body)));
    return answers.map(({ status }) => status).sort();
  }
  const ONE_WINNER = [200, 409, 409, 409, 409, 409];
  const characters = await addCharacters(one.as(admin), player, numbered("Hunter", 10));
  for (const name of numbered("Applicant", 5)) {
    const event_id = await draftEvent(two.as(admin), characters);
    const application = await submitCharacter(one.as(player), name);
    const races = [
      raceOf(`/events/${event_id}/apply`),
      raceOf(`/applications/${application}/approve`, { revision: 1 }),
    ];
    expect(await Promise.all(races)).toEqual([ONE_WINNER, ONE_WINNER]);
    expect(await totalOf(one.as(admin), "ledger", { event_id })).toBe(characters.length);
  }

  const fight = await startFight(one.as(admin), one.as(player), characters.slice(0, 2));
  const seen = await two
    .as(player)
    .list("encounter_log", { sort: ["id", "DESC"] })
    .ok();
  const stream = await two
    .as(player)
    .with({ "last-event-id": `${seen[0].id}` })
    .stream(`/encounters/${fight.id}/stream`);
  await attack(one.as(player), fight);
  expect((await stream.next()).data.step).toBe(seen[0].step + 1);
  await stream.close();

  const browser = new Client("", {
    cookie: `${cookie.name}=${cookie.value}`,
    "x-requested-with": "rulewarden",
  });
  expect(await two.as(browser).get("/me").ok()).toMatchObject({ id: player.id });
  await one.as(browser).post("/sign_out").ok();
  expect((await two.as(browser).get("/me")).status).toBe(401);

  const { hash } = await two.as(admin).get("/rules").ok();
  const answer = await one.as(admin).get(`/rule_versions/${hash}/files`).ok();
  const files = answer.map(({ path, text }) => ({
    path,
    text: text.replace("label: Sword", "label: Sabre"),
  }));
  await one
    .as(admin)
    .post("/rule_versions/publish", { files, based_on: hash, reason: "A new name" })
    .ok();
  expect((await two.as(admin).get("/rules")).text).toContain("Sabre");

  expect(await rulewarden("verify", "--db", db)).toMatchObject({ code: 0 });
});
