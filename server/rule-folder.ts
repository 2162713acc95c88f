import { createReadStream } from "node:fs";
import { mkdir, readdir, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import {
  type Diagnostic,
  formatDiagnostic,
  type RuleFile,
  SOURCE_LIMITS,
} from "./compiler/index.ts";
import { CHAPTER_PATH } from "./compiler/layout.ts";

/** Built, this file is one folder deeper, under dist/. */
const PACKAGE = new URL(import.meta.url.endsWith(".ts") ? "../" : "../../", import.meta.url);
/** The games that come with Rulewarden. */
export const SHIPPED_RULES = fileURLToPath(new URL("schema", PACKAGE));

/** Games to start from, which a community gets only by asking for them. */
export const STARTER_RULES = fileURLToPath(new URL("starters", PACKAGE));

/** Hidden files, and the locks and backups that editors leave. */
const LITTER = /^[.#~]|^node_modules$/;
/** Wider than what the compiler accepts, so that a misnamed file gets a message. */
const LOOKS_LIKE_RULES = /\.ya?ml(\.txt)?$/i;
/** That of games/<id>/chapters/. */
const DEEPEST = 3;

/** The text of a folder shaped like `schema/`. Reading stops just past the compiler's limits. */
export async function readRuleFolder(folder: string): Promise<RuleFile[]> {
  const found = await stat(folder).catch(() => undefined);
  if (!found?.isDirectory()) {
    throw new Error(
      `There is no rules folder at ${folder}. Make one with "npx rulewarden init", or name yours with --rules.`,
    );
  }
  const files: RuleFile[] = [];
  for await (const steps of walk(folder, [])) {
    const bytes = createReadStream(join(folder, ...steps), { end: SOURCE_LIMITS.fileBytes });
    files.push({ path: steps.join("/"), text: (await buffer(bytes)).toString("utf8") });
    if (files.length > SOURCE_LIMITS.files) break;
  }
  return files;
}

export async function writeFiles(folder: string, files: readonly RuleFile[]): Promise<void> {
  for (const { path, text } of files) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
}

/** Makes a folder that holds `present` hold `files`. A file that is the same is not touched. */
export async function replaceRuleFiles(
  folder: string,
  present: readonly RuleFile[],
  files: readonly RuleFile[],
): Promise<void> {
  const texts = new Map(present.map(({ path, text }) => [path, text]));
  await writeFiles(
    folder,
    files.filter(({ path, text }) => texts.get(path) !== text),
  );
  const dropped = present.filter(
    ({ path }) => /^(platform|games)\//.test(path) && !files.some((file) => file.path === path),
  );
  for (const { path } of dropped) await rm(join(folder, path));
}

/** A line for each diagnostic, with a path that opens from where the command was run. */
export function formatDiagnostics(folder: string, diagnostics: readonly Diagnostic[]): string {
  return diagnostics
    .map((each) => formatDiagnostic({ ...each, file: join(folder, each.file) }))
    .join("\n");
}

async function* walk(folder: string, parents: string[]): AsyncGenerator<string[]> {
  for (const name of (await readdir(join(folder, ...parents))).sort()) {
    if (LITTER.test(name)) continue;
    const steps = [...parents, name];
    const entry = await stat(join(folder, ...steps));
    if (entry.isDirectory() && parents.length < DEEPEST) yield* walk(folder, steps);
    const isRules = LOOKS_LIKE_RULES.test(name) || CHAPTER_PATH.test(steps.join("/"));
    if (entry.isFile() && isRules) yield steps;
  }
}
