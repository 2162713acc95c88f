import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { sentences, startDraft, WEAPONS } from "./drafting.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin", "Sample keeper");
const player = await app.user("player");
const liveHash = async () => (await player.get("/me").ok()).rules_hash;
const rollBack = async (as, hash) =>
  as.post(`/rule_versions/${hash}/roll_back`, { based_on: await liveHash(), reason: "Undone" });
const first = await liveHash();

test("only those who edit rules reach the workbench", async () => {
  const { at } = await startDraft(admin);
  const paths = [
    "/rule_drafts",
    at,
    ...["files", "check", "plan", "rules"].map((end) => `${at}/${end}`),
  ];
  for (const path of [
    ...paths,
    `/rule_versions/${first}/plan`,
    `/rule_versions/${first}/diff?from=${first}`,
  ]) {
    expect((await player.get(path)).status, path).toBe(403);
  }
  expect((await player.post(`${at}/save_file`, { path: WEAPONS })).status).toBe(403);
  expect((await app.visitor.get("/rules/changes")).status).toBe(401);
});

test("a problem is located, stops the plan and the publication, and loses nothing", async () => {
  const draft = await startDraft(admin, [WEAPONS, "impact: 8", "impcat: 8"]);
  const check = await admin.get(`${draft.at}/check?path=${WEAPONS}`).ok();
  expect(check.problems).toMatchObject([{ file: WEAPONS, line: 7, suggestion: "impact" }]);
  expect(check.compiled).toBeNull();
  expect(check.schema.properties.weapons.additionalProperties.properties).toHaveProperty("impact");
  expect((await admin.get(`${draft.at}/plan`)).status).toBe(422);
  expect((await draft.publish()).status).toBe(422);
  expect(await draft.textOf(WEAPONS)).toContain("impcat");
  await draft.edit(WEAPONS, "impcat", "impact");
  expect((await admin.get(draft.at).ok()).edits).toEqual([]);
});

test("of two editors who save over the same text, one is refused", async () => {
  const draft = await startDraft(admin);
  const previous = await draft.textOf(WEAPONS);
  const save = (as, note) =>
    as.post(`${draft.at}/save_file`, { path: WEAPONS, previous, text: `${previous}# ${note}\n` });
  const answers = await Promise.all([save(admin, "one"), save(owner, "two")]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await draft.textOf(WEAPONS)).toBe(
    `${previous}# ${answers[0].status === 200 ? "one" : "two"}\n`,
  );
  for (const body of [
    { path: WEAPONS, text: "weapons:\n" },
    { path: WEAPONS, previous },
  ]) {
    expect((await admin.post(`${draft.at}/save_file`, body)).status).toBe(409);
  }
});

test("files are added and deleted, within the folder and the limits", async () => {
  const draft = await startDraft(admin);
  const save = (body) => admin.post(`${draft.at}/save_file`, body);
  await save({ path: "games/new_game/game.yaml", text: "\ufeffgame:\r\n  label: New\r\n" }).ok();
  expect(await draft.textOf("games/new_game/game.yaml")).toBe("game:\n  label: New\n");
  const { edits } = await save({ path: WEAPONS, previous: await draft.textOf(WEAPONS) }).ok();
  expect(edits).toEqual([
    { path: WEAPONS, deleted: true },
    { path: "games/new_game/game.yaml", deleted: false },
  ]);
  expect((await save({ path: "../outside.yaml", text: "" })).status).toBe(422);
  expect((await save({ path: "platform/big.yaml", text: "#".repeat(300_000) })).status).toBe(413);
  await admin.delete(draft.at).ok();
  expect((await admin.get(`${draft.at}/files`)).status).toBe(404);
});

test("a draft that was edited after its plan was read is not published", async () => {
  const draft = await startDraft(admin, [WEAPONS, "impact: 8", "impact: 9"]);
  const { draft_version } = await admin.get(`${draft.at}/plan`).ok();
  await draft.edit(WEAPONS, "impact: 4", "impact: 40");
  const body = { draft_id: draft.id, draft_version, reason: "Only the sword" };
  expect((await admin.post("/rule_versions/publish_draft", body)).status).toBe(409);
  expect(await liveHash()).toBe(first);
});

test("an older draft never undoes a later publication, and the history tells all", async () => {
  const sword = await startDraft(admin, [WEAPONS, "impact: 8", "impact: 9"]);
  const machete = await startDraft(admin, [WEAPONS, "impact: 6", "impact: 7"]);
  const rival = await startDraft(admin, [WEAPONS, "impact: 8", "impact: 11"]);
  expect((await sword.publish()).body).toMatchObject({ live: true });
  expect((await admin.get(sword.at)).status).toBe(404);

  expect((await machete.publish()).status).toBe(409);
  expect(await admin.post(`${machete.at}/catch_up`).ok()).toMatchObject({
    behind: false,
    clashes: [],
  });
  const { id: latest } = (await machete.publish()).body;
  const diff = await admin.get(`/rule_versions/${latest}/diff?from=${first}`).ok();
  expect(sentences(diff.changes)).toEqual(["Machete: Impact 6 to 7", "Sword: Impact 8 to 9"]);
  expect(diff.files).toMatchObject([{ path: WEAPONS, kind: "changed" }]);
  expect(diff.files[0].hunks[0].lines.filter((line) => line.startsWith("+"))).toHaveLength(2);

  expect((await admin.post(`${rival.at}/catch_up`).ok()).clashes).toEqual([WEAPONS]);
  expect(await rival.textOf(WEAPONS)).toMatch(/<{7}.*impact: 11.*={7}.*impact: 9.*>{7}/s);
  expect((await rival.publish()).status).toBe(422);

  const stale = { based_on: first, reason: "From an old page" };
  expect((await admin.post(`/rule_versions/${first}/roll_back`, stale)).status).toBe(409);
  expect((await rollBack(admin, first)).body.publications).toHaveLength(2);
  const news = await player.get("/rules/changes").ok();
  expect(news.map(({ changes }) => changes && sentences(changes))).toEqual([
    ["Machete: Impact 7 to 6", "Sword: Impact 9 to 8"],
    ["Machete: Impact 6 to 7"],
    ["Sword: Impact 8 to 9"],
    null,
  ]);
  expect(JSON.stringify(news)).not.toMatch(/A sample reason|Sample keeper/);
  expect(await player.get(`/rules/changes?before=${news[2].id}`).ok()).toEqual([news[3]]);
  expect(await app.verify()).toEqual([]);
});

test("changing the roles needs an Owner, and so does rolling that back", async () => {
  const draft = await startDraft(admin, ["platform/roles.yaml", "      - users.erase\n", ""]);
  const plan = await admin.get(`${draft.at}/plan`).ok();
  expect(plan.needs_owner).toBe(true);
  expect(sentences(plan.changes)).toEqual(['Owner: permissions loses "Erase a departed user"']);
  expect((await draft.publish()).status).toBe(403);
  expect((await draft.publish(owner)).status).toBe(200);
  expect((await rollBack(admin, first)).status).toBe(403);
  expect((await rollBack(owner, first)).status).toBe(200);
});
