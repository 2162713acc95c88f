import { execFile, spawnSync } from "node:child_process";
import { once } from "node:events";
import { promisify } from "node:util";
import { Worker } from "node:worker_threads";
import { expect, onTestFinished, test } from "vitest";
import { startApp } from "../support/app.ts";
import { openStandIn } from "../support/stand-in.ts";
import { rulewarden } from "./support/processes.ts";

const { host, port, url, connections } = await openStandIn();
const REFUSAL = `Tests may not connect to ${host}.`;
const FETCH = `fetch("${url}").then(() => "reached", (error) => error.cause.message)`;

test.each([url, url.replace("http", "https")])("a test cannot fetch %s", async (address) => {
  await expect(fetch(address)).rejects.toMatchObject({ cause: { message: REFUSAL } });
  expect(connections()).toBe(0);
});

test("nor can an app whose Discord is elsewhere", async () => {
  const app = await startApp({ discordSite: url });
  onTestFinished(app.stop);
  const owner = await app.user("owner");
  const settings = { application_id: "1100000000000000001", client_secret: "sample" };
  await owner.post("/discord/configure", settings).ok();
  expect((await owner.post("/discord/check").ok())[0].text).toMatch(/could not be reached/);
  expect(connections()).toBe(0);
});

test("nor can a spawned server", async () => {
  const db = `postgres://sample@${host}:${port}/sample`;
  expect((await rulewarden("serve", "--port", "0", "--db", db)).stderr).toContain(REFUSAL);
  expect(connections()).toBe(0);
});

test("nor can a thread, or a child with an environment of its own", async () => {
  const report = `${FETCH}.then((text) => require("node:worker_threads").parentPort.postMessage(text))`;
  const [fromThread] = await once(new Worker(report, { eval: true }), "message");
  const words = ["-e", `${FETCH}.then(console.log)`];
  const options = { env: { SystemRoot: process.env.SystemRoot }, timeout: 60_000 };
  const child = await promisify(execFile)(process.execPath, words, options);
  const blocking = spawnSync(process.execPath, words, options);
  const heard = [fromThread, child.stdout, blocking.stdout].map((text) => String(text).trim());
  expect(heard).toEqual([REFUSAL, REFUSAL, REFUSAL]);
  expect(connections()).toBe(0);
});
