import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { RULES_FOLDER } from "../support/app.ts";

export const LAMPLIGHTERS = fileURLToPath(new URL("../fixtures/lamplighters", import.meta.url));
export const WICK = { name: "Sample Wick", knacks: { climb: 2, tinker: 2, nerve: 1 } };

/** A rules folder with no game yet. Call it at the top of a file. */
export async function emptyRules(): Promise<string> {
  const rules = await mkdtemp(join(tmpdir(), "rulewarden-game-"));
  afterAll(() => rm(rules, { recursive: true }));
  await cp(join(RULES_FOLDER, "platform"), join(rules, "platform"), { recursive: true });
  return rules;
}

/** The same, with one game. */
export async function rulesWithOnly(gameFolder: string): Promise<string> {
  const rules = await emptyRules();
  await cp(gameFolder, join(rules, "games", basename(gameFolder)), { recursive: true });
  return rules;
}
