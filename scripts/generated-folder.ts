import { existsSync } from "node:fs";
import { readdir, readFile, rm, rmdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type GeneratedFile, markOf } from "../server/compiler/generate/index.ts";
import { writeFiles } from "../server/rule-folder.ts";

export interface Differences {
  outdated: GeneratedFile[];
  /** Files that an earlier run wrote, and this one would not. */
  leftOver: string[];
}

/** As deep as `<game>/applications/<file>`. */
const DEEPEST = 3;

export async function compareFolder(folder: string, files: GeneratedFile[]): Promise<Differences> {
  const outdated: GeneratedFile[] = [];
  for (const file of files) {
    const path = join(folder, file.path);
    const text = existsSync(path) ? await readFile(path, "utf8") : "";
    // Git on Windows may check the files out with CRLF.
    if (text.replaceAll("\r\n", "\n") !== file.text) outdated.push(file);
  }

  const leftOver: string[] = [];
  const wanted = new Set(files.map((file) => file.path));
  for (const path of existsSync(folder) ? await candidates(folder, []) : []) {
    if (wanted.has(path)) continue;
    if ((await readFile(join(folder, path), "utf8")).includes(markOf(path))) leftOver.push(path);
  }
  return { outdated, leftOver };
}

export async function updateFolder(
  folder: string,
  { outdated, leftOver }: Differences,
): Promise<void> {
  await writeFiles(folder, outdated);
  for (const path of leftOver) {
    await rm(join(folder, path));
    for (let parent = dirname(path); parent !== "."; parent = dirname(parent)) {
      if ((await readdir(join(folder, parent))).length === 0) await rmdir(join(folder, parent));
    }
  }
}

async function candidates(folder: string, parents: string[]): Promise<string[]> {
  const paths: string[] = [];
  for (const entry of await readdir(join(folder, ...parents), { withFileTypes: true })) {
    const steps = [...parents, entry.name];
    if (entry.isFile() && /\.(ts|schema\.json)$/.test(entry.name)) paths.push(steps.join("/"));
    if (entry.isDirectory() && steps.length < DEEPEST)
      paths.push(...(await candidates(folder, steps)));
  }
  return paths;
}
