import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { RULES_FOLDER, startApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";
import { withSamples } from "../support/samples.ts";
import { rulesWithOnly } from "./community.ts";

const SAMPLES = join("server", "samples");
const MIGRATIONS = [join("server", "store", "formats"), join("server", "compiler", "formats")];

async function sourcesIn(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.filter((path) => /\.(tsx?|mjs|html)$/.test(path)).map((path) => join(folder, path));
}

const sources = (await Promise.all(["server", "admin", "scripts"].map(sourcesIn)))
  .flat()
  .filter((path) => !MIGRATIONS.some((folder) => path.startsWith(folder)));
const games = await Promise.all(
  (await readdir(join(RULES_FOLDER, "games"))).map(async (id) => ({
    id,
    rules: await rulesWithOnly(join(RULES_FOLDER, "games", id)),
  })),
);

describe.each(games)("$id", ({ id, rules }) => {
  test("is named in no code but the samples and migrations", async () => {
    const name = new RegExp(id.replaceAll("_", "[-_ ]?"), "i");
    const naming = [];
    for (const path of sources) if (name.test(await readFile(path, "utf8"))) naming.push(path);
    expect(naming.filter((path) => !path.startsWith(SAMPLES))).toEqual([]);
    expect(naming).toContain(join(SAMPLES, "index.ts"));
  });

  test("runs a community by itself, samples included", async () => {
    const app = await startApp({ rules });
    onTestFinished(app.stop);
    const { owner, refusals } = await withSamples(app);
    expect(refusals).toEqual([]);
    const characters: Json[] = await owner.list("characters").ok();
    expect(new Set(characters.map(({ game }) => game))).toEqual(new Set([id]));
    expect(await app.verify()).toEqual([]);
  });
});
