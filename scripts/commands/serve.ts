import { fileURLToPath } from "node:url";
import { Command, Option } from "commander";
import { openApp } from "../../server/app.ts";
import { describeFolder, syncFolder } from "../../server/features/rules/index.ts";
import { issueSetupLink } from "../../server/features/users/index.ts";
import { DEFAULT_REQUESTS_PER_MINUTE, startServer } from "../../server/http/server.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { createLog, execute, type Runtime, SYSTEM } from "../../server/runtime/index.ts";
import { publicUrlOption } from "../community.ts";
import type { SharedOptions } from "../program.ts";
import { wholeNumber } from "../whole-number.ts";

interface Options extends SharedOptions {
  port: number;
  host: string;
  publicUrl?: string;
  trustProxy: number;
  rateLimit: number;
  logLevel: string;
  backups?: string;
  dailyBackups: boolean;
  backupsCopiedElsewhere?: boolean;
}

/** Built, this file is in `dist/scripts/commands/`. From source, `dist/` is beside `scripts/`. */
const CONSOLE_PATH = import.meta.url.endsWith(".ts") ? "../../dist/admin" : "../../admin";

export const command = new Command("serve")
  .description("run the API and the console")
  .option("--port <number>", "the port to listen on", wholeNumber(0, 65_535), 3000)
  .option("--host <address>", "the address to listen on", "127.0.0.1")
  .addOption(publicUrlOption())
  .option("--trust-proxy <count>", "how many reverse proxies stand in front", wholeNumber(0, 10), 0)
  .option(
    "--rate-limit <count>",
    "requests a minute for each user, or 0 for no limit",
    wholeNumber(0, 1e9),
    DEFAULT_REQUESTS_PER_MINUTE,
  )
  .option(
    "--backups <dir>",
    "the folder for backups (default: backups beside a SQLite file, or ./data/backups)",
  )
  .option("--no-daily-backups", "make no backup unless an Owner asks for one")
  .option("--backups-copied-elsewhere", "do not remind Owners to download a backup")
  .addOption(
    new Option("--log-level <level>", "info logs every write, and debug every request")
      .choices(["silent", "error", "warn", "info", "debug"])
      .default("info"),
  )
  .action(serve);

/** A second signal finds no listener, and ends the process at once. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    function stop(): void {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    }
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
}

async function announce(runtime: Runtime, origin: string): Promise<void> {
  const { answer } = await execute<Partial<OneTimeSecret>>(runtime, issueSetupLink, {
    caller: SYSTEM,
    origin,
  });
  console.log(`Rulewarden is running at ${origin}`);
  if (answer.secret)
    console.log(`\nOpen this link to become the Owner. It works once.\n${answer.secret}\n`);
}

async function serve(): Promise<void> {
  const options = command.optsWithGlobals<Options>();
  const app = await openApp({ ...options, log: createLog(options.logLevel) });
  try {
    const notice = describeFolder(await syncFolder(app.runtime, options.rules));
    if (notice) console.error(notice);
    const server = await startServer(app.runtime, {
      ...options,
      requestsPerMinute: options.rateLimit,
      consoleDir: fileURLToPath(new URL(CONSOLE_PATH, import.meta.url)),
    });
    await Promise.all([stopSignal(), announce(app.runtime, server.url)]).finally(server.stop);
  } finally {
    await app.close();
  }
}
