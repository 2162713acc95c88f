import { execFile } from "node:child_process";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { WEAPONS } from "../features/workbench/drafting.ts";
import { HUMAN } from "../games/devil-hunter/cast.ts";
import { CLI } from "../operations/support/processes.ts";
import { RULES_FOLDER, startApp } from "../support/app.ts";

const rules = await mkdtemp(join(tmpdir(), "rulewarden-rules-"));
afterAll(() => rm(rules, { recursive: true }));
await cp(RULES_FOLDER, rules, { recursive: true });
const weapons = await readFile(join(rules, WEAPONS), "utf8");
await writeFile(
  join(rules, WEAPONS),
  weapons.replace("impact: 8", "impact: 9").replace(/ {2}axe:.*\n/, ""),
);

const app = await startApp();
afterAll(app.stop);
const admin = await app.user("admin");
const { id: owner_id } = await app.user("player");
for (const [name, weapon] of Object.entries({ Ash: "sword", Birch: "knife", Cedar: "axe" })) {
  const sheet = { ...HUMAN, name, weapons: [weapon] };
  await admin.post("/characters", { game: "devil_hunter", owner_id, sheet }).ok();
}

function rulewarden(words: string[], input = "") {
  const cli = [CLI, "--db", app.db, "--rules", rules, ...words];
  return new Promise<{ code: unknown; stdout: string; stderr: string }>((resolve) => {
    execFile(process.execPath, cli, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ).stdin?.end(input);
  });
}

test("odds prints exact chances, and refuses given dice", async () => {
  const question = { pool: 5, hunger: 2, difficulty: 3 };
  const lines = [question, { ...question, dice: [1] }].map((each) => JSON.stringify(each));
  const { code, stdout, stderr } = await rulewarden(
    ["odds", "vampire_v5", "test"],
    lines.join("\n"),
  );
  expect(JSON.parse(stdout).outcomes).toEqual({
    win: 0.43104,
    critical: 0.02268,
    messy_critical: 0.05878,
    failure: 0.3416,
    bestial_failure: 0.1259,
    total_failure: 0.02,
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining("Line 2: ")]);
});

test("plan puts the folder's changes into words, and exits 1 on what would be refused", async () => {
  const { code, stdout } = await rulewarden(["plan"]);
  expect(stdout).toMatch(/Sword: Impact 8 to 9.*Axe: removed.*REFUSED Cedar/s);
  expect(code).toBe(1);
});

test("simulate sets the folder beside the live rules", async () => {
  const { stdout } = await rulewarden([
    "simulate",
    "--side",
    "ash",
    "--side",
    "2 x Birch",
    "--fights",
    "10",
    "--json",
  ]);
  const report = { fights: 10, sides: [{ name: "Ash" }, { name: "2 × Birch", members: [{}, {}] }] };
  expect(JSON.parse(stdout)).toMatchObject({ live: report, folder: report });
});

test("simulate plays a file's stat blocks with no database, and locates a slip in them", async () => {
  const words = [
    "simulate",
    "docs/examples/ambush.yaml",
    "--fights",
    "10",
    "--db",
    join(rules, "none.db"),
  ];
  expect((await rulewarden(words)).stderr).toMatch(/ambush.yaml:\d+:\d+: .*"axe"/);
  const { code, stdout } = await rulewarden([...words, "--rules", RULES_FOLDER]);
  expect([code, stdout]).toEqual([0, expect.stringMatching(/Hunters: wins \d+\.\d%/)]);
});
