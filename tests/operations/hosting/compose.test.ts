import { spawnSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { scratchFolder } from "../support/stores.ts";

const hasCompose = spawnSync("docker-compose", ["version"]).status === 0;

/** `config` reads and checks the file, and needs no engine. */
async function config(dotEnv: string) {
  const cwd = await scratchFolder();
  for (const file of ["compose.yaml", "Dockerfile", "Caddyfile"]) cpSync(file, join(cwd, file));
  writeFileSync(join(cwd, ".env"), dotEnv);
  const env = { ...process.env, DOMAIN: undefined };
  return spawnSync("docker-compose", ["config"], { cwd, env, encoding: "utf8" });
}

test.runIf(hasCompose)("a domain name is all that the compose file needs", async () => {
  const { status, stdout, stderr } = await config("DOMAIN=rp.example.org\n");
  expect([status, stderr]).toEqual([0, ""]);
  const { app, caddy } = parse(stdout).services;
  expect(app.environment).toEqual({
    RULEWARDEN_PUBLIC_URL: "https://rp.example.org",
    RULEWARDEN_TRUST_PROXY: "1",
  });
  expect(caddy.environment).toEqual({ DOMAIN: "rp.example.org" });

  const without = await config("");
  expect([without.status, without.stderr]).toEqual([1, expect.stringContaining("named .env")]);
});

test("the three files agree on the port and the volume, and only Caddy can be reached", () => {
  const dockerfile = readFileSync("Dockerfile", "utf8");
  const [, port] = /^EXPOSE (\d+)/m.exec(dockerfile);
  const [, volume] = /^VOLUME (\S+)/m.exec(dockerfile);
  const { app } = parse(readFileSync("compose.yaml", "utf8")).services;
  expect(readFileSync("Caddyfile", "utf8")).toContain(`reverse_proxy app:${port}\n`);
  expect(app.volumes).toEqual([`data:${volume}`]);
  expect(app.ports).toBeUndefined();
});
