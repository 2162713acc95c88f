import { execFile } from "node:child_process";
import { mkdtemp } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

/** Builds the console as it ships, into a new folder, so that no test sees a stale build. */
export async function buildConsole(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "rulewarden-console-"));
  const vite = join("node_modules", "vite", "bin", "vite.js");
  await promisify(execFile)(process.execPath, [vite, "build", "--outDir", folder], {
    env: { ...process.env, NODE_ENV: "production" },
  });
  return folder;
}
