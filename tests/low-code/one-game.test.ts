import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { RULES_FOLDER, startApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";
import { withSamples } from "../support/samples.ts";
import { rulesWithOnly } from "./community.ts";

const LISTS_OF_GAMES = [
  join("server", "games", "index.ts"),
  join("server", "samples", "index.ts"),
  join("server", "games", "needs.ts"),
];
const MIGRATIONS = join("server", "store", "formats");

async function sourcesIn(folder: string): Promise<string[]> {
  const paths = await readdir(folder, { recursive: true });
  return paths.filter((path) => /\.(tsx?|mjs|html)$/.test(path)).map((path) => join(folder, path));
}

const sources = (await Promise.all(["server", "admin", "scripts"].map(sourcesIn)))
  .flat()
  .filter((path) => !path.startsWith(MIGRATIONS));
const games = await Promise.all(
  (await readdir(join(RULES_FOLDER, "games"))).map(async (id) => ({
    id,
    rules: await rulesWithOnly(join(RULES_FOLDER, "games", id)),
  })),
);

describe.each(games)("$id", ({ id, rules }) => {
  test("is named in no code outside its own folders, migrations and the lists of games", async () => {
    const name = new RegExp(id.replaceAll("_", "[-_ ]?"), "i");
    const naming = [];
    for (const path of sources) {
      const isOwn = path
        .split(sep)
        .slice(0, -1)
        .some((folder) => name.test(folder));
      if (!isOwn && name.test(await readFile(path, "utf8"))) naming.push(path);
    }
    expect(naming.filter((path) => !LISTS_OF_GAMES.includes(path))).toEqual([]);
    expect(naming).toContain(LISTS_OF_GAMES[1]);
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
