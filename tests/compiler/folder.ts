import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { writeFiles } from "../../server/rule-folder.ts";
import { SAMPLE } from "./fixture.ts";

/** An empty folder that lasts as long as the test. */
export async function scratchFolder(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), "rulewarden rules-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function sampleFolder(files = SAMPLE): Promise<string> {
  const folder = join(await scratchFolder(), "schema");
  await writeFiles(folder, files);
  return folder;
}

export async function editWeapons(folder: string, from: string, to: string): Promise<void> {
  const path = join(folder, "games", "duel", "weapons.yaml");
  await writeFile(path, (await readFile(path, "utf8")).replace(from, to));
}
