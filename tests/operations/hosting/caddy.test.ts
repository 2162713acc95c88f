import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect } from "node:http2";
import { type AddressInfo, createServer } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test, vi } from "vitest";
import { defineQuery } from "../../../server/runtime/index.ts";
import { startApp } from "../../support/app.ts";
import { addCharacters, attack, numbered, startFight } from "../support/play.ts";
import { scratchFolder } from "../support/stores.ts";

const hasCaddy = spawnSync("caddy", ["version"]).status === 0;
const PATIENCE = { timeout: 60_000 };

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The shipped Caddyfile, kept to this computer: Caddy is its own authority, and asks nobody. */
async function startCaddy(upstream: string, ports: { http: number; https: number }) {
  const folder = await scratchFolder();
  const options = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "ocsp_stapling off",
    "default_bind 127.0.0.1",
    `http_port ${ports.http}`,
    `https_port ${ports.https}`,
  ];
  const caddyfile = readFileSync("Caddyfile", "utf8")
    .replace(/^\{\n/, `{\n${options.join("\n")}\n`)
    .replace("app:3000", new URL(upstream).host);
  expect(caddyfile).toContain("local_certs");
  writeFileSync(join(folder, "Caddyfile"), caddyfile);
  const homes = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const env = { PATH: process.env.PATH, DOMAIN: "localhost", ...homes };
  const child = spawn("caddy", ["run"], { cwd: folder, env });
  const exited = once(child, "close");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  let log = "";
  child.stderr.on("data", (lines) => {
    log += lines;
  });

  const browser = await vi.waitFor(async () => {
    const ca = readFileSync(join(folder, "caddy/pki/authorities/local/root.crt"));
    const session = connect(`https://127.0.0.1:${ports.https}`, { ca, servername: "localhost" });
    await once(session, "connect");
    return session.on("error", () => {});
  }, PATIENCE);
  onTestFinished(() => void browser.destroy());

  async function send(path: string, more: object = {}, body?: object) {
    const method = body ? "POST" : "GET";
    const request = { ":authority": "localhost", ":path": path, ":method": method, ...more };
    const stream = browser.request(request).setEncoding("utf8");
    if (body) stream.end(JSON.stringify(body));
    const [headers] = await once(stream, "response");
    return { headers, stream };
  }
  return { send, log: () => log };
}

const whereFrom = defineQuery({
  path: "/where_from",
  summary: "The address that limits count",
  permission: "public",
  run: ({ request }) => request.address,
});

test.runIf(hasCaddy)("behind Caddy, a player signs in and watches a fight live", async () => {
  const ports = { http: await freePort(), https: await freePort() };
  const publicUrl = "https://localhost";
  const extraFeatures = [{ queries: [whereFrom] }];
  const app = await startApp({ publicUrl, trustProxy: 1, extraFeatures });
  let stopping: Promise<void> | undefined;
  onTestFinished(() => stopping ?? app.stop());
  const [admin, player] = [await app.user("admin"), await app.user("player")];
  const hunters = await addCharacters(admin, player, numbered("Hunter", 2));
  const fight = await startFight(admin, player, hunters);
  const { secret } = await admin.post(`/users/${player.id}/password_link`).ok();
  const { send, log } = await startCaddy(app.url, ports);

  const plain = await fetch(`http://127.0.0.1:${ports.http}/`, { redirect: "manual" });
  expect([plain.status, plain.headers.get("location")]).toEqual([
    308,
    expect.stringMatching(/^https:/),
  ]);
  const claimed = await send("/api/where_from", { "x-forwarded-for": "192.0.2.1" });
  expect(await text(claimed.stream)).toBe('"127.0.0.1"');

  const { headers } = await send(
    "/api/links/accept",
    { origin: publicUrl, "content-type": "application/json", "x-requested-with": "rulewarden" },
    { token: secret.split("/").at(-1), password: "lantern river otter" },
  );
  expect(headers["set-cookie"]).toEqual([expect.stringMatching(/^rulewarden_session=.*; Secure/)]);
  const cookie = headers["set-cookie"][0].split(";")[0];

  const [last] = await admin.list("encounter_log", { sort: ["id", "DESC"] }).ok();
  const live = await send(`/api/encounters/${fight.id}/stream`, {
    cookie,
    "accept-encoding": "gzip",
    "last-event-id": `${last.id}`,
  });
  expect(live.headers["content-type"]).toContain("text/event-stream");
  let events = "";
  live.stream.on("data", (chunk) => {
    events += chunk;
  });
  await attack(await app.storedUser(player.name), fight);
  await expect.poll(() => events, PATIENCE).toContain(`"step":${last.step + 1}`);
  expect(live.stream.readableEnded).toBe(false);

  stopping = app.stop();
  await stopping;
  expect((await send("/api/search?q=quillon")).headers[":status"]).toBe(502);
  await expect.poll(log, PATIENCE).toContain('"status":502');
  expect(log()).not.toContain("quillon");
});
