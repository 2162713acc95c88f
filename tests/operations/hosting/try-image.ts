// Builds by the Dockerfile's steps, and then uses the result as compose.yaml and docs/hosting.md do.
// It installs every package afresh and needs root, so .ci/packaging runs it, and Vitest does not.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  chmodSync,
  existsSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  statSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Client } from "../../support/client.ts";
import { buildImage, NOBODY } from "./dockerfile.ts";

const PUBLIC_URL = "https://rp.example.org";

const folder = mkdtempSync(join(tmpdir(), "rulewarden-image-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
chmodSync(folder, 0o755);
const image = buildImage(folder);
assert.equal(image.user, "node");
assert.equal(image.env.RULEWARDEN_PORT, image.port);
assert.equal(image.env.RULEWARDEN_HOST, "0.0.0.0");
assert.ok(!existsSync(join(image.root, "app/node_modules/vitest")), "Build tools were left in.");

const env = {
  ...image.env,
  RULEWARDEN_PUBLIC_URL: PUBLIC_URL,
  RULEWARDEN_HOST: "127.0.0.1",
  RULEWARDEN_PORT: "0",
};
const inContainer = { cwd: image.cwd, env, uid: NOBODY, gid: NOBODY };

function exec(command: string, more = {}) {
  return spawnSync("sh", ["-c", command], { ...inContainer, env: { ...env, ...more } });
}

function succeed(command: string): string {
  const { status, stdout, stderr } = exec(command);
  assert.equal(status, 0, `${command}: ${stderr}`);
  return String(stdout);
}

async function start() {
  const [program, ...words] = image.command;
  const child = spawn(program, words, { ...inContainer, stdio: ["ignore", "pipe", "inherit"] });
  process.on("exit", () => child.kill("SIGKILL"));
  const exited = once(child, "exit");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();

  async function printed(pattern: RegExp): Promise<string> {
    const { value, done } = await lines.next();
    assert.ok(!done, "The server ended.");
    return pattern.exec(value)?.[0] ?? printed(pattern);
  }
  const url = await printed(/http:\/\/127.+/);
  return {
    url,
    printed,
    visitor: new Client(url, { "x-requested-with": "rulewarden" }),
    health: () => exec(image.healthCheck, { RULEWARDEN_PORT: new URL(url).port }).status,
    async stop(): Promise<void> {
      child.kill("SIGTERM");
      assert.deepEqual(await exited, [0, null]);
    },
  };
}

const first = await start();
const link = await first.printed(/^https:.+/);
assert.ok(link.startsWith(`${PUBLIC_URL}/#/link/`));
const owner = { name: "Sample Owner", password: "lantern river otter" };
const token = link.split("/").at(-1);
await first.visitor.post("/links/accept", { ...owner, token, load_samples: true }).ok();
const [, script] = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(first.url)).text());
assert.match((await fetch(new URL(script, first.url))).headers.get("content-type"), /javascript/);
assert.equal(first.health(), 0);
succeed("rulewarden verify");
assert.ok(succeed('rulewarden user link "Sample Owner"').startsWith(PUBLIC_URL));
assert.notEqual(exec(`touch ${image.root}/app/package.json`).status, 0);
await first.stop();
assert.equal(first.health(), 1);

const { uid, mode } = statSync(join(image.volume, "rulewarden.db"));
assert.deepEqual([uid, mode & 0o777], [NOBODY, 0o600]);
const edited = join(image.volume, "schema/games/devil_hunter/weapons.yaml");
appendFileSync(edited, "# The community's own edit.\n");

const second = await start();
await second.visitor.post("/sign_in", owner).ok();
assert.match(readFileSync(edited, "utf8"), /own edit/);
await second.stop();
console.log("The Dockerfile's steps work.");
