import { expect, onTestFinished, test, vi } from "vitest";
import { Bout, openArena, reason, SLOW } from "../features/encounters/arena.ts";
import { startApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";
import { copyOf } from "./support/formats.ts";

test("the fights of format 1 read without their rules, keep their secrets, and finish", async () => {
  const db = await copyOf(1);
  const app = await startApp({ db });
  onTestFinished(app.stop);
  let newcomers = 0;
  const user = (role) => app.user(role, `Newcomer ${++newcomers}`);
  const { admin, manager, hero } = await openArena({ ...app, user });
  const onlooker = await user("player");

  const loads = vi.spyOn(app.runtime.rules, "byHash");
  const fights: Json[] = await onlooker.list("encounters").ok();
  const named = (name: string): Json => fights.find((fight) => fight.name === name);
  const finished = new Bout(named("Sparring in the Yard").id, manager);
  const stamina = async (viewer) => (await finished.read(viewer)).actors[0].bars[1];
  expect(await stamina(onlooker)).toMatchObject({ id: "stamina", value: null, word: "Fresh" });
  expect((await stamina(manager)).value).toBeGreaterThan(0);
  const pier = new Bout(named("Pier Nine").id, manager);
  const hidden = async (viewer) =>
    (await pier.log(viewer))
      .flatMap(({ checks }) => checks)
      .flatMap(({ figures }) => figures)
      .filter(({ hidden }) => hidden);
  expect(await hidden(onlooker)).not.toEqual([]);
  expect(await hidden(manager)).toEqual([]);
  expect(loads).not.toHaveBeenCalled();

  // Its rules have no column that says which injuries incapacitate.
  const late = await hero(SLOW);
  const injury = { correction: "add_injury", severity: "mortal", reason };
  await admin.post(`/characters/${late.id}/correct`, injury).ok();
  await pier.join(late).ok();
  await pier.do(manager, "admit", { actor_id: (await pier.actor(late)).id, reason }).ok();
  expect((await pier.actor(late)).out).toBe("Incapacitated");

  const running = fights.filter(({ status }) => status === "active");
  expect(running).toHaveLength(3);
  for (const { id, dying } of running) {
    const fates = Object.fromEntries(dying.map((actorId) => [actorId, "stable"]));
    expect((await manager.post(`/encounters/${id}/end`, { fates }).ok()).status).toBe("completed");
  }
  expect(await app.verify()).toEqual([]);
});
