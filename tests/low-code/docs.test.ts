import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readSidesFile } from "../../scripts/simulation/sides-file.ts";
import { compile, formatDiagnostic } from "../../server/compiler/index.ts";
import type { RuleSet } from "../../server/engine/rules/rule-set.ts";
import { readRuleFolder, writeFiles } from "../../server/rule-folder.ts";
import { simulate } from "../../server/simulation/simulate.ts";
import { scratchFolder } from "../compiler/folder.ts";
import { openTable } from "../games/table.ts";
import { rulewarden } from "../operations/support/processes.ts";
import { startApp } from "../support/app.ts";
import { DELVERS } from "./delvers.ts";
import { yamlReference } from "./yaml-reference.ts";

test("the YAML reference is up to date", async () => {
  await expect(yamlReference()).toMatchFileSnapshot("../../docs/yaml-reference.md");
});

test("init --blank refuses a name that is no id, and suggests one", async () => {
  const { code, stderr } = await rulewarden("init", await scratchFolder(), "--blank", "Night Post");
  expect([code, stderr]).toEqual([2, expect.stringContaining('Did you mean "night_post"?')]);
});

test("the tutorial's game is sound after each step, and plays as it says", async () => {
  const community = await scratchFolder();
  const rules = join(community, "schema");
  expect((await rulewarden("init", community, "--blank", "couriers")).code).toBe(0);
  for (const step of (await readFile("docs/tutorial.md", "utf8")).split(/^## /m)) {
    const files = [...step.matchAll(/```yaml\r?\n((\w+):.*?)```/gs)].map(([, text = "", name]) => ({
      path: `games/couriers/${name}.yaml`,
      text,
    }));
    await writeFiles(rules, files);
    expect(compile(await readRuleFolder(rules)).diagnostics.map(formatDiagnostic)).toEqual([]);
  }
  const checked = await rulewarden("check", "--rules", rules);
  expect(checked.stdout).toMatch(/1 game, and 1 example passed/);

  const race = /```yml\r?\n(.*?)```/s.exec(await readFile("docs/tutorial.md", "utf8"))?.[1] ?? "";
  await writeFiles(community, [{ path: "race.yaml", text: race }]);
  const ruleSet = compile(await readRuleFolder(rules)).ruleSet as RuleSet;
  const racers = await readSidesFile(
    join(community, "race.yaml"),
    ["couriers"],
    () => ruleSet.games[0],
  );
  const [quick, steady] = simulate({ ...racers, fights: 200, seed: 1 }, () => {}).sides;
  expect(quick?.wins.low).toBeGreaterThan(steady?.wins.high as number);
  expect(steady).toMatchObject({ injuries: [{ label: "Breath lost" }] });

  const app = await startApp({ rules });
  onTestFinished(app.stop);
  const sheet = { name: "Sample courier", talents: { legs: 3, eyes: 2, tongue: 1 } };
  const { admin, hero } = await openTable(app, "couriers", sheet);
  const { id, player, roll } = await hero();
  await admin.post(`/characters/${id}/adjust`, { currency: "tips", amount: 7, reason: "Pay" }).ok();
  await player.post(`/characters/${id}/buy`, { purchase: "talent", target: "tongue" }).ok();
  const lost = await roll("deliver", { talent: "tongue" }, [1, 3]);
  app.dice.queue(6);
  await player.post(`/rolls/${lost.id}/follow_up`, { follow_up: "shortcut", reroll: [1] }).ok();
  expect(await player.get(`/characters/${id}`).ok()).toMatchObject({
    sheet: { parcels: 1, breath: 5 },
    balances: { tips: 0 },
  });
});

test.each(["play-in-yaml", "encounters-in-yaml"])(
  "%s quotes the example game as it is",
  async (page) => {
    const flat = (text: string) => text.replace(/\s+/g, " ");
    const blocks = (await readFile(`docs/${page}.md`, "utf8")).matchAll(
      /```yaml\s+# (\S+)(.*?)```/gs,
    );
    expect.hasAssertions();
    for (const [, file, quoted = ""] of blocks) {
      expect(flat(await readFile(`${DELVERS}/${file}`, "utf8"))).toContain(flat(quoted).trim());
    }
  },
);
