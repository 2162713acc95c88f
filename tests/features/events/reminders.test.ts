import { afterAll, expect, test } from "vitest";
import { openApp } from "../../../server/app.ts";
import { sendDueReminders } from "../../../server/features/events/reminders.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { openArena } from "../encounters/arena.ts";
import { announce, hoursAhead, reason } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, hero } = await openArena(app);

async function pass(hours: number): Promise<void> {
  app.clock.advance({ hours });
  await sendDueReminders(app.runtime);
}

async function signedUp() {
  const event = await announce(app, admin, { name: "Raid", places: 1 });
  const a = await hero();
  await event.signUp(a).ok();
  const within = (time: string) => `Raid starts within ${time}. ${a.name} has a place.`;
  return { event, within, heard: () => event.noticesOf(a) };
}

test("a day and an hour ahead, once each, whichever servers look", async () => {
  const { event, within, heard } = await signedUp();
  const waiter = await hero();
  await event.signUp(waiter).ok();
  await pass(47);
  expect(await heard()).toEqual([]);

  app.clock.advance({ hours: 1 });
  const other = await openApp({ db: app.db, rules: RULES_FOLDER, clock: () => app.clock.now() });
  await Promise.all([app, other, app, other].map(({ runtime }) => sendDueReminders(runtime)));
  await other.close();
  await pass(22);
  expect(await heard()).toEqual([within("a day")]);
  expect(await event.noticesOf(waiter)).toEqual([expect.stringMatching(/still on the waiting/)]);

  await pass(1);
  await pass(0.5);
  await pass(5);
  expect(await heard()).toEqual([within("a day"), within("an hour")]);
});

test("again for a moved time, and not for any other change of plan", async () => {
  const { event, within, heard } = await signedUp();
  await pass(50);
  await event.replan({ announcement: "Bring a torch." }).ok();
  await pass(1);
  await event.replan({ starts_at: hoursAhead(app, 30) }).ok();
  await pass(6);
  expect(await heard()).toEqual([
    within("a day"),
    "Raid has moved to another time.",
    within("a day"),
  ]);
});

test("after an outage only the latest is sent, and none once it has started", async () => {
  const late = await signedUp();
  await pass(71.5);
  await pass(0);
  expect(await late.heard()).toEqual([late.within("an hour")]);

  const missed = await signedUp();
  await pass(73);
  expect(await missed.heard()).toEqual([]);
});

test("none for an event that is called off", async () => {
  const { event, heard } = await signedUp();
  await admin.post(`${event.path}/call_off`, { reason }).ok();
  await event.replan({ starts_at: hoursAhead(app, 70) }).ok();
  await pass(69.5);
  expect(await heard()).toEqual([`Raid was called off: ${reason}`]);
});
