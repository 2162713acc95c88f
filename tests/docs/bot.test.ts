import { execFile } from "node:child_process";
import { cp, readFile, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { readRuleFolder } from "../../server/rule-folder.ts";
import { scratchFolder } from "../compiler/folder.ts";
import { rulewarden } from "../operations/support/processes.ts";
import { startApp } from "../support/app.ts";

const BOT = "docs/examples/bot";
const TSC = resolve("node_modules/typescript/bin/tsc");
const TSX = resolve("node_modules/tsx/dist/cli.mjs");
const STATS = { str: 30, agi: 30, tec: 30, dur: 30, end: 30, wil: 30 };

function node(words: string[], env = {}) {
  return new Promise<{ ok: boolean; output: string }>((done) => {
    execFile(process.execPath, words, { env: { ...process.env, ...env } }, (error, out, errors) =>
      done({ ok: !error, output: out + errors }),
    );
  });
}

/** A community's folder with the bot in it, and its server, on which one character has a sword. */
async function openCommunity() {
  const folder = await scratchFolder();
  const rules = join(folder, "schema");
  expect((await rulewarden("init", folder, "--game", "devil_hunter")).code).toBe(0);
  await cp(BOT, join(folder, BOT), { recursive: true });
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  const app = await startApp({ rules });
  onTestFinished(app.stop);
  const admin = await app.user("admin");
  const sheet = { name: "Sample hunter", origin: "human", stats: STATS, weapons: ["sword"] };
  const characters = [{ owner: "Sample player", sheet, balances: { dp: 12 } }];
  await admin.post("/imports/characters", { game: "devil_hunter", characters }).ok();
  const token = await admin.post("/tokens", { label: "Quartermaster" }).ok();

  return {
    compile: () =>
      node([TSC, "-p", join(folder, BOT), "--typeRoots", resolve("node_modules/@types")]),
    ask: (name: string) =>
      node([TSX, join(folder, BOT, "bot.ts"), name], {
        BOT_SERVER: app.url,
        BOT_TOKEN: token.secret,
      }),
    /** Publishes on the server, and then does what the manual tells the bot's author to. */
    async changeWeapons(from: string | RegExp, to: string) {
      const files = (await readRuleFolder(rules)).map(({ path, text }) => ({
        path,
        text: path.endsWith("/weapons.yaml") ? text.replace(from, to) : text,
      }));
      const based_on = (await admin.get("/me").ok()).rules_hash;
      await admin.post("/rule_versions/publish", { files, based_on, reason: "Balance" }).ok();
      const pulled = await rulewarden("pull", "--rules", rules, "--db", app.db);
      const out = join(folder, "generated");
      const generated = await rulewarden("generate", "--rules", rules, "--out", out);
      expect([pulled, generated]).toMatchObject([{ code: 0 }, { code: 0 }]);
    },
  };
}

test("the manual prints the bot as it is", async () => {
  const source = await readFile(`${BOT}/bot.ts`, "utf8");
  expect(await readFile("docs/constants.md", "utf8")).toContain(source);
});

test("a rule change reaches the bot, and a removed id stops it from compiling", async () => {
  const { compile, ask, changeWeapons } = await openCommunity();
  const report = (impact: number) =>
    [
      "Sample hunter has 12 DP.",
      `Carries: Sword (impact ${impact})`,
      "The armory can lend: Machete (impact 6)\n",
    ].join("\n");
  expect(await ask("hunter")).toEqual({ ok: true, output: report(8) });

  await changeWeapons("impact: 8", "impact: 9");
  expect(await compile()).toEqual({ ok: true, output: "" });
  expect(await ask("hunter")).toEqual({ ok: true, output: report(9) });

  await changeWeapons(/ {2}machete:.*\r?\n/, "");
  expect(await compile()).toEqual({
    ok: false,
    output: expect.stringMatching(/bot\.ts\(4,\d+\).*Property 'machete' does not exist/),
  });
});
