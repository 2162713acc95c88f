import { expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { applyForCharacter, decide } from "../applications/forms.ts";
import { startPosting } from "./channels.ts";

const { fake, app, owner, channel, pass } = await startPosting();
const admin = await app.user("admin");

test("a spent bucket is waited out, without one 429", async () => {
  const made = await channel([], 2);
  for (const _post of [1, 2, 3]) await made.test().ok();
  await pass(0);
  await pass(1.9);
  expect(made.statuses).toEqual([200, 200]);
  await pass(0.1);
  expect(made.statuses).toEqual([200, 200, 200]);
});

test("a global 429 holds every channel for as long as it says", async () => {
  const [first, second] = [await channel(), await channel()];
  first.script.push({ status: 429, body: { retry_after: 64.5, global: true } });
  await first.test().ok();
  await pass(0);
  await second.test().ok();
  await pass(64);
  expect([first.statuses, second.statuses]).toEqual([[429], []]);
  await pass(0.5);
  expect([first.statuses, second.statuses]).toEqual([[429, 200], [200]]);
});

test("an outage delays posts and keeps their order, and a long one is given up", async () => {
  const made = await channel(["applications"]);
  made.script.push({ status: 502 });
  await made.test().ok();
  await applyForCharacter(await app.user("player")).ok();
  await pass(0);
  expect(await made.status()).toMatchObject({
    waiting: 2,
    last_error: expect.stringMatching(/502/),
  });
  await pass(5);
  expect(await made.text()).toMatch(/^This is a test.*\nA new application/);

  made.script.push(...Array(8).fill({ status: 500 }));
  await made.test().ok();
  while (made.script.length > 0) await pass(3600);
  await pass(0);
  expect(await made.status()).toMatchObject({ status: "active", waiting: 0, failed: 1 });
});

test("a redirect is not followed", async () => {
  const [made, other] = [await channel(), await channel()];
  const location = other.address.replace("https://discord.com/api", `${fake.url}/api/v10`);
  made.script.push({ status: 307, headers: { location } });
  await made.test().ok();
  await pass(0);
  expect(other.statuses).toEqual([]);
  expect((await made.status()).failed).toBe(1);
});

test("a deleted webhook is not called again, is on the dashboard, and takes a new address", async () => {
  const made = await channel(["applications"]);
  made.script.push({ status: 404, body: { code: 10015 } });
  await made.test().ok();
  await pass(0);
  await applyForCharacter(await app.user("player")).ok();
  expect(await made.status()).toMatchObject({ status: "dead", waiting: 0, failed: 1 });
  expect((await made.test()).status).toBe(409);
  expect((await owner.get("/dashboard")).text).toContain("need a new webhook");
  const next = fake.newChannel();
  await owner.put(made.path, { address: next.address }).ok();
  await made.test().ok();
  await pass(0);
  expect([made.statuses, next.statuses]).toEqual([[404], [200]]);
});

test.each([[{ code: 40333 }], [{}]])(
  "Cloudflare's 403 with %j only delays a post",
  async (body) => {
    const made = await channel();
    made.script.push({ status: 403, body });
    await made.test().ok();
    await pass(0);
    const last_error = expect.stringMatching(/Cloudflare.*tried again/);
    expect(await made.status()).toMatchObject({ status: "active", waiting: 1, last_error });
    await pass(5);
    expect(made.statuses).toEqual([403, 200]);
  },
);

test("a forum gets one thread, which holds every post until it is deleted", async () => {
  const made = Object.assign(await channel(), { threads: new Map() });
  for (const _post of [1, 2]) await made.test().ok();
  await pass(0);
  expect(made.statuses).toEqual([400, 200, 200]);
  expect(made.threads.size).toBe(1);
  expect(made.messages.map(({ thread }) => thread)).toEqual(["Sample", "Sample"]);

  made.threads.clear();
  await made.test().ok();
  await pass(0);
  const last_error = expect.stringMatching(/thread is gone/);
  expect(await made.status()).toMatchObject({ status: "dead", last_error });
  await owner.put(made.path, { address: made.address }).ok();
  await made.test().ok();
  await pass(0);
  expect(made.messages).toHaveLength(3);
});

test("a forum that wants tags stops the channel, and says what to do", async () => {
  const made = Object.assign(await channel(), { threads: new Map() });
  made.script.push({ status: 400, body: { code: 40067 } });
  await made.test().ok();
  await pass(0);
  const last_error = expect.stringMatching(/Make a post in the forum/);
  expect(await made.status()).toMatchObject({ status: "dead", last_error });
});

test("erasing a user drops the posts that have yet to leave", async () => {
  const made = await channel(["decisions"]);
  made.script.push({ status: 500 });
  const player = await app.user("player");
  await decide(admin, await applyForCharacter(player).ok(), "approve").ok();
  await pass(0);
  await owner.post(`/users/${player.id}/erase`, { reason: "Asked" }).ok();
  await pass(5);
  expect(made.statuses).toEqual([500]);
});

test("two servers send each post once, in order, and link only to the public address", async () => {
  const publicUrl = "https://console.example";
  const other = await startApp({
    db: app.db,
    discordSite: fake.url,
    publicUrl,
    clock: () => app.clock.now(),
  });
  try {
    const made = await channel(["applications"]);
    const ids = [];
    let openGate = () => {};
    made.gate = new Promise((resolve) => {
      openGate = resolve;
    });
    for (let count = 0; count < 8; count += 1) {
      const player = await other.user("player", `Elsewhere ${count}`);
      ids.push((await applyForCharacter(player).ok()).id);
      await app.store.write(async () => {});
    }
    openGate();
    const links = (await made.text()).match(/https:[^>]+/g);
    expect(links).toEqual(ids.map((id) => `${publicUrl}/#/applications/${id}/show`));
  } finally {
    await other.stop();
  }
});
