import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { readRuleFolder, writeFiles } from "../../server/rule-folder.ts";
import { CLI } from "../operations/support/processes.ts";
import { edited, SAMPLE } from "./fixture.ts";
import { editWeapons, sampleFolder, scratchFolder } from "./folder.ts";

function run(args: string[], { cwd = ".", input = "", env = {} } = {}) {
  const options = { cwd, input, env: { ...process.env, ...env }, encoding: "utf8" as const };
  return spawnSync(process.execPath, [CLI, ...args], options);
}

describe("check", () => {
  it("passes good rules among editors' litter, named by a variable", async () => {
    const litter = [
      "weapons.yaml~",
      ".weapons.yaml.swp",
      ".#weapons.yaml",
      "weapons.yaml.bak",
      "notes.md",
    ];
    const folder = await sampleFolder([
      ...SAMPLE,
      ...litter.map((name) => ({ path: `games/duel/${name}`, text: "{" })),
    ]);
    const { status, stdout } = run(["check"], { env: { RULEWARDEN_RULES: folder } });
    expect([status, stdout]).toEqual([0, expect.stringMatching(/1 game, and 1 example passed/)]);
  });

  it("points at a failing example, and exits 1", async () => {
    const folder = await sampleFolder(edited(["weapons", "impact: 8", "impact: 9"]));
    const env = { RULEWARDEN_RULES: "a flag wins over this" };
    const { status, stdout } = run(["check", "--rules", folder], { env });
    const place = `${join(folder, "games", "duel", "examples.yaml")}:6:22`;
    expect([status, stdout]).toEqual([
      1,
      `${place}: The example "best_blow" fails. "total" should be 14, but it is 15.\n`,
    ]);
  });

  it("exits 2 on wrong usage", () => {
    expect(run(["check", "--ruels", "x"])).toMatchObject({ status: 2, stdout: "" });
  });
});

describe("try", () => {
  it("answers line by line, rolls without dice, and stops at a bad line", async () => {
    const lines = [
      '\ufeff{"weapon": "sword", "dice": [2]}',
      "",
      '{"weapon": "mace", "dice": null}',
      '{"weapon": "swrod"}',
      '{"weapon": "mace"}',
    ];
    const args = ["try", "duel", "strike", "--rules", await sampleFolder()];
    const { status, stdout, stderr } = run(args, { input: lines.join("\r\n") });
    const [given, rolled, ...rest] = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    expect(given).toMatchObject({ total: 10, outcome: "graze" });
    expect(rolled.total).toBe(6 + rolled.dice[0]);
    expect(rest).toEqual([]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^Line 4: .*mean "sword"/)]);
  });

  it("lists the checks when given another", async () => {
    const { status, stderr } = run(["try", "duel", "strik", "--rules", await sampleFolder()]);
    expect([status, stderr]).toEqual([2, expect.stringContaining("Choose strike")]);
  });
});

it("generate writes importable constants, notices staleness and removes only its own", async () => {
  const cwd = dirname(await sampleFolder());
  const out = (...steps: string[]) => join(cwd, "generated", "duel", ...steps);
  expect(run(["generate"], { cwd }).status).toBe(0);
  const { WEAPONS } = await import(out("constants.ts"));
  expect(WEAPONS.sword).toEqual({ id: "sword", label: "Sword", kind: "blade", impact: 8 });

  const types = await readFile(out("types.ts"), "utf8");
  await writeFile(out("types.ts"), types.replaceAll("\n", "\r\n"));
  await copyFile(out("types.ts"), out("my-types.ts"));
  expect(run(["generate", "--check"], { cwd }).status).toBe(0);

  await editWeapons(join(cwd, "schema"), "impact: 8", "impact: 9");
  await writeFile(out("old.ts"), types.replace("duel/types.ts", "duel/old.ts"));
  const stale = run(["generate"], { cwd, env: { RULEWARDEN_CHECK: "1" } });
  expect([stale.status, stale.stdout.match(/\w+\.ts/g)]).toEqual([1, ["constants.ts", "old.ts"]]);
  expect(run(["generate"], { cwd, env: { RULEWARDEN_CHECK: "false" } }).status).toBe(0);
  expect([existsSync(out("old.ts")), existsSync(out("my-types.ts"))]).toEqual([false, true]);
});

describe("init", () => {
  it("copies the rules, each of which fits the schema that it names for editors", async () => {
    const folder = await scratchFolder();
    expect(run(["init", folder]).status).toBe(0);
    const files = await readRuleFolder(join(folder, "schema"));
    expect(files).toEqual(await readRuleFolder("schema"));
    for (const { path, text } of files.filter((file) => file.path.endsWith(".yaml"))) {
      const named = /yaml-language-server: \$schema=(\S+)/.exec(text)?.[1] ?? `none in ${path}`;
      const schema = await readFile(join(folder, "schema", dirname(path), named), "utf8");
      const validate = new Ajv({ strict: false, code: { optimize: false } }).compile(
        JSON.parse(schema),
      );
      validate(parse(text, { merge: true, maxAliasCount: -1 }));
      expect(validate.errors, path).toBeNull();
    }
  });

  it("copies one game if asked", async () => {
    const [, game = ""] = (await readRuleFolder("schema"))[0]?.path.split("/") ?? [];
    const cwd = await scratchFolder();
    expect(run(["init", "--game", game], { cwd }).status).toBe(0);
    const folders = (await readRuleFolder(join(cwd, "schema"))).map(({ path }) => dirname(path));
    expect(new Set(folders)).toEqual(
      new Set([`games/${game}`, `games/${game}/chapters`, "platform"]),
    );
  });

  it("never overwrites", async () => {
    const cwd = await scratchFolder();
    const mine = [{ path: "platform/roles.yaml", text: "mine" }];
    await writeFiles(join(cwd, "schema"), mine);
    expect(run(["init"], { cwd }).status).toBe(1);
    expect(await readRuleFolder(join(cwd, "schema"))).toEqual(mine);
  });
});
