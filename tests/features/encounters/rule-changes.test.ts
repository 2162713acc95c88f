import { afterAll, afterEach, expect, test } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { Bout, OGRE, openArena, reason } from "./arena.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, manager, draft, duel, hero, sheetOf } = await openArena(app);
const stock = await readRuleFolder(RULES_FOLDER);

type Edit = [table: string, from: string | RegExp, to: string];

async function publishFiles(files: typeof stock) {
  const based_on = (await admin.get("/rules").ok()).hash;
  return admin.post("/rule_versions/publish", { files, based_on, reason });
}

function publish(...edits: Edit[]) {
  const edited = edits.reduce(
    (files, [table, from, to]) =>
      files.map((file) =>
        file.path === `games/devil_hunter/${table}.yaml`
          ? { ...file, text: file.text.replace(from, to) }
          : file,
      ),
    stock,
  );
  return publishFiles(edited);
}

async function refusal(answer: ReturnType<typeof publish>): Promise<string> {
  const { status, text } = await answer;
  expect(status).toBe(422);
  return JSON.parse(text).message;
}

const NO_LEG: Edit = ["locations", /^ {2}leg:.*\n/m, ""];
const NO_AXE: Edit = ["weapons", /^ {2}axe:.*\n/m, ""];

afterEach(() => publishFiles(stock));

test("a row that a running fight could yet write to a sheet stays until it is over", async () => {
  const { a, b, bout } = await duel();
  expect(await refusal(publish(NO_LEG))).toContain(
    '"Sample bout" needs what these rules drop in order to end: Leg.',
  );
  // A fight puts no weapon on a sheet, so it holds none back.
  expect((await publish(NO_AXE)).status).toBe(200);

  await bout.strike(a, b, { location: "leg" });
  await bout.do(manager, "end").ok();
  expect((await sheetOf(b)).injuries).toMatchObject([{ location: "leg" }]);
});

test("a fight ends, and flags the sheet, where its harm breaks a newer rule", async () => {
  const { b, bout } = await duel();
  const gate = "  few_injuries: { rule: count(injuries) < 2, message: Too many injuries. }\n";
  expect((await publish(["gates", /$/, gate])).status).toBe(200);
  await bout.wound(b, "minor");
  await bout.wound(b, "minor");
  await bout.do(manager, "end").ok();
  const character = await admin.get(`/characters/${b.id}`).ok();
  expect(character.sheet.injuries).toHaveLength(2);
  expect(character.problems).toEqual(["Too many injuries."]);
});

test("a stat block holds its rows, and so does a draft's copy of it", async () => {
  const body = { game: "devil_hunter", sheet: { ...OGRE, weapons: ["axe"] } };
  const { id } = await manager.post("/bestiary", body).ok();
  expect(await refusal(publish(NO_AXE))).toContain(
    'In the bestiary, Sample ogre: Weapons is "axe"',
  );

  const bout = await draft("combat");
  await bout.do(manager, "add_npcs", { stat_block_id: id }).ok();
  await manager.delete(`/bestiary/${id}`).ok();
  expect(await refusal(publish(NO_AXE))).toContain("to start: something that Sample ogre has.");
  await bout.do(manager, "cancel").ok();
  expect((await publish(NO_AXE)).status).toBe(200);
});

test("a draft holds its risk and what its actors joined with, unless those are only retired", async () => {
  const risk: Edit = ["risks", /$/, "  sparring: { label: Sparring }\n"];
  const band = (more = ""): Edit => [
    "ranges",
    /$/,
    `  orbit: { label: Orbit, points: 9${more} }\n`,
  ];
  expect((await publish(risk, band())).status).toBe(200);
  const bout = await draft("sparring");
  await bout.join(await hero({}, undefined, "Sample pilot"), { band: "orbit" }).ok();
  expect(await refusal(publish(band()))).toContain("to start: Sparring risk.");
  expect(await refusal(publish(risk))).toContain("to start: something that Sample pilot has.");
  expect((await publish(risk, band(", retired: true"))).status).toBe(200);
  await bout.do(manager, "cancel").ok();
});

test("a risk does not become deadly under the players who joined a draft at it", async () => {
  const deadly: Edit = ["risks", "label: Combat", "label: Combat\n    death: true"];
  const bout = await draft("combat");
  await bout.join(await hero()).ok();
  expect(await refusal(publish(deadly))).toContain("these rules put more at stake there");
  await bout.do(manager, "cancel").ok();
  expect((await publish(deadly)).status).toBe(200);
});

test("a game stays while it has a draft", async () => {
  const created: Json = await manager
    .post("/encounters", { game: "bloodsuckers", name: "Sample scene" })
    .ok();
  const without = stock.filter(({ path }) => !path.startsWith("games/bloodsuckers/"));
  expect(await refusal(publishFiles(without))).toContain("the game Bloodsuckers");
  await new Bout(created.id, manager).do(manager, "cancel").ok();
  expect((await publishFiles(without)).status).toBe(200);
});
