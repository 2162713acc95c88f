import { expect, test } from "vitest";
import { sendDueReminders } from "../../../server/features/events/reminders.ts";
import { startPosting } from "../discord/channels.ts";
import { openArena } from "../encounters/arena.ts";
import { announce, plan } from "./cast.ts";

const { app, channel } = await startPosting();
const { admin, hero } = await openArena(app);

test("an event is posted from its announcement on, with times that Discord puts in each reader's zone", async () => {
  const made = await channel(["events"]);
  const event = await plan(app, admin, { name: "Raid", starts_at: "2030-01-20T19:00Z" });
  await event.replan({ risk: "event_lethal", places: 2, announcement: "Bring **rope**." }).ok();
  await admin.put(event.path, { description: "The keeper did it." }).ok();
  await admin.post(`${event.path}/announce`).ok();
  await event.signUp(await hero()).ok();
  await event.replan({ places: 3 }).ok();
  await event.replan({ starts_at: "2030-01-21T19:00Z" }).ok();
  await made.text();
  app.clock.set("2030-01-21T18:10:00Z");
  await sendDueReminders(app.runtime);
  await admin.post(`${event.path}/call_off`, { reason: "For those who signed up" }).ok();
  await made.text();

  const risk = "Risk: **Event Lethal**. Characters can die.";
  const moved = `Starts: <t:1895252400:F> (<t:1895252400:R>)\n${risk}\nPlaces: 1 of 3 taken`;
  expect(made.messages.map(({ content }) => content)).toEqual([
    `An event is coming: **Raid**\nStarts: <t:1895166000:F> (<t:1895166000:R>)\n${risk}\nPlaces: 0 of 2 taken\nBring **rope**.`,
    `The event **Raid** has changed.\n${moved}`,
    `The event **Raid** starts soon.\n${moved}`,
    "The event **Raid** is called off.",
  ]);
});

test("an announcement can neither mention nor hide a link, and a long one is cut short", async () => {
  const made = await channel(["events"]);
  const announcement = `@everyone <@1> [rules](https://example.invalid) \\<@2>\n${"word ".repeat(1500)}`;
  await announce(app, admin, { announcement });
  const [, , first, second] = (await made.text()).split("\n");
  expect(first).toBe(
    "@\u200beveryone \\<@\u200b1> \\[rules\\](https\\://example.invalid) \\\\\\<@\u200b2>",
  );
  expect(second).toMatch(/^word .*…$/);
  expect(made.messages).toHaveLength(1);
});
