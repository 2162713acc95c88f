import { execFile, type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { Client } from "../../support/client.ts";

/** `npm test` builds it first. */
export const CLI = fileURLToPath(new URL("../../../dist/scripts/cli.js", import.meta.url));

export function rulewarden(...words: string[]) {
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, [CLI, ...words], (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** A child that does not outlive its test. `url` is the first address that it prints. */
export function launch(words: string[], stdio: StdioOptions = "pipe") {
  const child = spawn(process.execPath, words, { stdio });
  const exited = once(child, "close");
  let log = "";
  child.stderr?.on("data", (text) => {
    log += text;
  });
  const url = new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).on("line", (line) => {
      const [address] = /http:\/\/[\d.:]+/.exec(line) ?? [];
      if (address) resolve(address);
    });
    exited.then(() => reject(new Error(`The server ended before it listened. ${log}`)));
  });
  url.catch(() => {});
  async function kill(): Promise<void> {
    child.kill("SIGKILL");
    await exited;
  }
  onTestFinished(kill);
  return { child, exited, url, kill, log: () => log };
}

export async function serve(db: string, flags: string[] = [], stdio?: StdioOptions) {
  // On PostgreSQL, the default folder for backups would lie in this checkout.
  const backups = flags.includes("--backups") ? [] : ["--no-daily-backups"];
  const server = launch([CLI, "serve", "--db", db, "--port", "0", ...backups, ...flags], stdio);
  const url = await server.url;
  return { ...server, url, as: (client: Client) => new Client(url, client.headers, client.user) };
}
