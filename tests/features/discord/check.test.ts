import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { connect, startFake } from "./community.ts";
import { CLIENT_SECRET } from "./fake-discord.ts";

const publicUrl = "https://console.example";
const fake = await startFake();
const app = await startApp({ discordSite: fake.url, publicUrl });
afterAll(app.stop);
const { owner, configure } = await connect(app, fake);

/** The parts with this status, and what is said of each. */
async function parts(status: string): Promise<Record<string, string>> {
  const findings: Json[] = await owner.post("/discord/check").ok();
  const found = findings.filter((finding) => finding.status === status);
  return Object.fromEntries(found.map(({ part, text }) => [part, text]));
}

const saying = (text: string) => expect.stringContaining(text);

test("only an Owner checks, and nothing is wrong before anything is set up", async () => {
  expect((await (await app.user("admin")).post("/discord/check")).status).toBe(403);
  expect(await owner.post("/discord/check").ok()).toMatchObject([{ status: "off" }]);
});

test("each mistake in the set-up is named with its remedy, until none is left", async () => {
  await configure({ client_secret: "wrong" }).ok();
  expect(await parts("broken")).toEqual({ Application: saying("Copy both again") });

  await configure({ public_key: "ab".repeat(32), server_id: "1100000000000000009" }).ok();
  fake.application = { redirect_uris: [], interactions_endpoint_url: null };
  fake.product.now = () => new Date(app.clock.now().getTime() + 600_000);
  expect(await parts("broken")).toEqual({
    "Redirect for signing in": saying(`Save ${publicUrl}/api/discord/callback`),
    "Public key": saying("not this application's"),
    "Interactions Endpoint URL": saying(`Save ${publicUrl}/api/discord/interactions`),
    "This server's clock": saying("10 minutes off"),
    Commands: saying("Register the commands"),
    "Your Discord server": saying("Add them to your server"),
  });

  await configure().ok();
  await owner.post("/discord/register_commands").ok();
  fake.product.now = () => app.clock.now();
  fake.application = {
    redirect_uris: [`${publicUrl}/api/discord/callback`],
    interactions_endpoint_url: `${publicUrl}/api/discord/interactions`,
  };
  expect(Object.keys(await parts("works"))).toHaveLength(7);
});

test("what Discord does not tell is not called working, and old commands are noticed", async () => {
  fake.application = {};
  const unknown = ["Redirect for signing in", "Interactions Endpoint URL"];
  expect(Object.keys(await parts("unknown"))).toEqual(unknown);
  fake.commands = fake.commands.map(({ contexts: _contexts, ...old }) => old);
  expect(await parts("broken")).toEqual({ Commands: saying("out of date") });
  await owner.post("/discord/register_commands").ok();
});

test("a channel is tried without a post, and no secret is told", async () => {
  const { address, token, script, messages } = fake.newChannel();
  const { id } = await owner.post("/discord_webhooks", { name: "News", address, kinds: [] }).ok();
  expect((await parts("unknown"))["Channel News"]).toMatch(/Send a test/);
  script.push({ status: 404, body: { code: 10015 } }, { status: 403, body: { code: 40333 } });
  expect(await parts("broken")).toEqual({ "Channel News": saying("new webhook URL") });
  expect(await parts("broken")).toEqual({ "Channel News": saying("Cloudflare") });
  expect(messages).toEqual([]);

  await owner.post(`/discord_webhooks/${id}/send_test`).ok();
  await expect.poll(() => parts("works"), { timeout: 20_000 }).toHaveProperty(["Channel News"]);
  const { text } = await owner.post("/discord/check");
  for (const secret of [token, CLIENT_SECRET]) expect(text).not.toContain(secret);
});
