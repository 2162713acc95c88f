import { randomUUID } from "node:crypto";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type AppOptions, openApp } from "../../server/app.ts";
import type { Role } from "../../server/engine/rules/platform.ts";
import { syncFolder } from "../../server/features/rules/index.ts";
import {
  createUser,
  findUserByName,
  issueSetupLink,
  issueToken,
} from "../../server/features/users/index.ts";
import { type ServerOptions, startServer } from "../../server/http/server.ts";
import {
  contextFor,
  createLog,
  execute,
  SYSTEM,
  startSession,
  verifyAll,
} from "../../server/runtime/index.ts";
import { Client, type Json } from "./client.ts";
import { TestClock, TestDice } from "./controls.ts";
import { createDatabase } from "./database.ts";

export const RULES_FOLDER = fileURLToPath(new URL("../../schema", import.meta.url));
const CONSOLE_FOLDER = fileURLToPath(new URL("../../dist/admin", import.meta.url));

export type TestApp = Awaited<ReturnType<typeof startApp>>;

/**
 * The real app on a port of its own and, unless `db` is given, a new database. Start one for a file:
 *
 *   const app = await startApp();
 *   afterAll(app.stop);
 */
export async function startApp(options: Partial<AppOptions & ServerOptions> = {}) {
  const database = options.db ? undefined : await createDatabase();
  const db = options.db ?? database?.location ?? "";
  const clock = new TestClock();
  const dice = new TestDice();
  const backups = join(tmpdir(), `rulewarden-backups-${randomUUID()}`);
  const app = await openApp({
    backups,
    rules: RULES_FOLDER,
    clock: () => clock.now(),
    dice,
    log: createLog("error"),
    // `fetch` refuses this scheme, so a test that gives no fake cannot reach Discord.
    discordSite: "nowhere://discord.invalid",
    ...options,
    db,
  });
  const { runtime } = app;
  await syncFolder(runtime, options.rules ?? RULES_FOLDER).catch(async (error) => {
    await app.close();
    await database?.remove();
    throw error;
  });
  const { url, stop } = await startServer(runtime, {
    host: "127.0.0.1",
    port: 0,
    consoleDir: CONSOLE_FOLDER,
    requestsPerMinute: 0,
    ...options,
  });
  let userCount = 0;

  async function withToken(id: string, name: string): Promise<Client> {
    const request = { caller: SYSTEM, id, body: { label: "Tests" } };
    const { answer } = await execute<Json>(runtime, issueToken, request);
    return new Client(url, { authorization: `Bearer ${answer.secret}` }, { id, name });
  }

  return {
    url,
    db,
    runtime,
    store: runtime.store,
    clock,
    dice,
    /** Not signed in. */
    visitor: new Client(url, { "x-requested-with": "rulewarden" }),

    /** A new user with an API token, which outlasts any move of the clock. */
    async user(role: Role, name = `Test ${role} ${++userCount}`): Promise<Client> {
      const made = await execute<Json>(runtime, createUser, {
        caller: SYSTEM,
        body: { name, role },
      });
      return withToken(made.answer.id, name);
    },

    /** A user that the database came with. */
    async storedUser(name: string): Promise<Client> {
      return withToken((await findUserByName(runtime.store.db, name))?.id ?? "", name);
    },

    /** Signs a browser in without a password: pass it to Playwright's `addCookies`. */
    async sessionCookie({ user }: Client): Promise<{ name: string; value: string; url: string }> {
      const context = await contextFor(runtime, SYSTEM);
      const session = await runtime.store.write((tx) =>
        startSession(tx, context, { ...user, role: "player" }),
      );
      return { name: "rulewarden_session", value: session.secret, url };
    },

    /** What `serve` prints while there is no Owner. */
    async setupLink(): Promise<string> {
      return (await execute<Json>(runtime, issueSetupLink, { caller: SYSTEM, origin: url })).answer
        .secret;
    },

    /** The faults that `rulewarden verify` would print. */
    async verify(): Promise<string[]> {
      return (await verifyAll(runtime)).flatMap((verdict) => verdict.faults);
    },

    async stop(): Promise<void> {
      await stop();
      await app.close();
      await database?.remove();
      await rm(backups, { recursive: true, force: true });
    },
  };
}
