import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { RULES_FOLDER } from "./app.ts";

/** A copy of the rules with some text replaced, by file. It is removed after the test file. */
export async function editedRules(edits: Record<string, (text: string) => string>) {
  const folder = await mkdtemp(join(tmpdir(), "rulewarden-rules-"));
  afterAll(() => rm(folder, { recursive: true }));
  await cp(RULES_FOLDER, folder, { recursive: true });
  for (const [file, edit] of Object.entries(edits)) {
    const path = join(folder, "games", file);
    await writeFile(path, edit(await readFile(path, "utf8").catch(() => "")));
  }
  return folder;
}

/** For a `game.yaml`, so that an update is offered. */
export function asFirstEdition(text: string): string {
  return text.replace(/edition: \d+/, "edition: 1");
}

/** For a `trades.yaml`, so that staff approve each trade. */
export function withReview(text: string): string {
  return text.replace("review: false", "review: true");
}
