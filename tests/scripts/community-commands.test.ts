import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createInterface } from "node:readline";
import Database from "better-sqlite3";
import { afterAll, expect, test } from "vitest";
import { CLI } from "../operations/support/processes.ts";
import { Client } from "../support/client.ts";
import { createDatabase } from "../support/database.ts";

const database = await createDatabase();
const COMMAND = [CLI, "--db", database.location];

function rulewarden(...words: string[]) {
  return new Promise((resolve) => {
    execFile(process.execPath, [...COMMAND, ...words], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

const server = spawn(
  process.execPath,
  [...COMMAND, "serve", "--port", "0", "--log-level", "error"],
  {
    stdio: ["ignore", "pipe", "inherit"],
  },
);
const exited = once(server, "exit");
afterAll(async () => {
  server.kill("SIGKILL");
  await exited;
  await database.remove();
});

let setupLink = "";
for await (const line of createInterface(server.stdout)) {
  setupLink = line;
  if (line.includes("/#/link/")) break;
}
const url = new URL(setupLink).origin;
const visitor = new Client(url, { "x-requested-with": "rulewarden" });
const inspect = (link) =>
  visitor.post("/links/inspect", { token: link.trim().split("/").at(-1) }).ok();

test("serve listens on loopback and prints a setup link", async () => {
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await inspect(setupLink)).toMatchObject({ kind: "setup", role: "owner" });
});

test("users, links and tokens are made beside the running server", async () => {
  expect((await rulewarden("user", "add", "Ada", "--role", "admin")).code).toBe(0);
  const { stdout: token } = await rulewarden("token", "create", "ada");
  expect(token).toMatch(/^rw_\S+\n$/);
  const ada = new Client(url, { authorization: `Bearer ${token.trim()}` });
  expect(await ada.get("/me").ok()).toMatchObject({ name: "Ada", role: "admin" });
  const { stdout: link } = await rulewarden("user", "link", "Ada", "--public-url", url);
  expect(link.startsWith(url)).toBe(true);
  expect(await inspect(link)).toMatchObject({ kind: "password", user_name: "Ada" });
});

test("a refusal exits 1 and wrong usage 2, with nothing on standard output", async () => {
  expect(await rulewarden("token", "create", "Nobody")).toMatchObject({ code: 1, stdout: "" });
  expect(await rulewarden("user", "add", "Bo", "--role", "king")).toMatchObject({
    code: 2,
    stdout: "",
  });
  const mistyped = `${database.location}x`;
  expect(await rulewarden("verify", "--db", mistyped)).toMatchObject({ code: 1, stdout: "" });
  expect(existsSync(mistyped)).toBe(false);
});

test("verify passes, and fails once a row is tampered with", async () => {
  expect((await rulewarden("verify")).code).toBe(0);
  new Database(database.location)
    .exec("drop trigger audit_no_update; update audit set label = 'x' where id = 1")
    .close();
  expect(await rulewarden("verify")).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("Audit entry 1 was altered."),
  });
});

test("SIGTERM ends the server cleanly", async () => {
  server.kill("SIGTERM");
  // Windows has no signals, and ends the process outright.
  expect(await exited).toEqual(process.platform === "win32" ? [null, "SIGTERM"] : [0, null]);
});
