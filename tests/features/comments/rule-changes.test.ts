import { afterAll, beforeEach, expect, test } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { applyForCharacter, HUNTER } from "../applications/forms.ts";
import { about, commentsOn, noticesOf, say, textsOn } from "./talk.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const shipped = await readRuleFolder(RULES_FOLDER);

const PLAIN = "motto: { type: text, label: Motto, optional: true }";
const SECRET = PLAIN.replace(" }", ", visibility: staff_only }");

/** Publishes the shipped rules with one more field on the sheet, and a step that carries it over. */
async function publish(field: string, step?: string): Promise<void> {
  const files = shipped.map(({ path, text }) => ({
    path,
    text: path.endsWith("devil_hunter/sheet.yaml") ? `${text}  ${field}\n` : text,
  }));
  if (step) {
    files.push({ path: "games/devil_hunter/carry_over.yaml", text: `carry_over:\n  ${step}\n` });
  }
  const based_on = (await owner.get("/me").ok()).rules_hash;
  await owner.post("/rule_versions/publish", { files, based_on, reason: "An experiment." }).ok();
}

let count = 0;
beforeEach(() =>
  publish(`${PLAIN}\n  spare_${++count}: { type: flag, label: Spare, default: false }`),
);

async function asked() {
  const [player, asker] = [await app.user("player"), await app.user("reviewer")];
  const application = await applyForCharacter(player, { ...HUNTER, motto: "Never again" }).ok();
  const record = about("applications", application);
  const question = { field: "motto", is_question: true };
  await say(asker.staffView, record, "Never what?", question).ok();
  const turn = async (as = asker) => (await as.get(`/applications/${application.id}`).ok()).turn;
  return { player, asker, application, record, turn };
}

// First, since a field that was ever staff only stays hidden once it is dropped.
test("the thread of a dropped field can still be read and answered", async () => {
  const { player, asker, record } = await asked();
  await publish("");
  await say(player, record, "Never mind.", { field: "motto" }).ok();
  expect(await commentsOn(asker, record)).toMatchObject([
    { field_label: "Motto" },
    { field_label: "Motto" },
  ]);
});

test("a field that is made staff only hides its thread, its turn and its notices", async () => {
  const { player, asker, application, record, turn } = await asked();
  const other = await app.user("reviewer");
  await say(other, record, "Looks fine.").ok();
  await publish(SECRET);

  const listed = await other.list("comments", { filter: { ...record } });
  expect(listed.body).toMatchObject([{ text: "Looks fine." }]);
  expect(listed.headers.get("content-range")).toMatch(/\/1$/);
  expect([await turn(other), await turn(other.staffView)]).toEqual([null, "player"]);
  expect((await say(other, record, "Me too", { field: "motto" })).status).toBe(422);
  expect(await other.get(`/threads?${new URLSearchParams({ ...record })}`).ok()).not.toMatchObject({
    threads: expect.arrayContaining([expect.objectContaining({ field: "motto" })]),
  });

  const audited = () => other.list("audit", { filter: { record_id: application.id } }).ok();
  const before = await audited();
  await say(player, record, "Never the tunnels.", { field: "motto" }).ok();
  expect(await textsOn(player, record)).toHaveLength(3);
  expect(await noticesOf(other)).toEqual([]);
  expect(await noticesOf(asker)).toEqual([expect.stringContaining(player.name)]);
  expect(await audited()).toEqual(before);
  expect(JSON.stringify(before)).not.toMatch(/Never what|Motto/);

  await publish(PLAIN);
  expect(await textsOn(other, record)).toEqual(["Never what?", "Looks fine."]);
});

test("an answer that was given in secret keeps its thread secret under looser rules", async () => {
  await publish(SECRET);
  const { asker, record } = await asked();
  await publish(PLAIN);
  await say(asker.staffView, record, "Still asking.", { field: "motto" }).ok();
  expect(await textsOn(asker, record)).toEqual([]);
  expect(await textsOn(asker.staffView, record)).toHaveLength(2);
});

test("a field that was hidden and then dropped keeps its thread hidden", async () => {
  const { player, asker, record } = await asked();
  await publish(SECRET);
  await publish("");
  expect(await textsOn(asker, record)).toEqual([]);
  expect(await textsOn(asker.staffView, record)).toEqual(["Never what?"]);
  expect(await textsOn(player, record)).toEqual(["Never what?"]);
});

test("a thread follows its field through a rename, and back", async () => {
  const { asker, record } = await asked();
  const fields = async (as = asker) =>
    (await commentsOn(as, record)).map(({ field, field_label }: Json) => [field, field_label]);
  const renamed = SECRET.replace("motto", "creed").replace("Motto", "Creed");
  await publish(renamed, "creed: { field: motto, to: creed }");
  expect([await fields(), await fields(asker.staffView)]).toEqual([[], [["creed", "Creed"]]]);
  await publish(PLAIN);
  expect(await fields()).toEqual([["motto", "Motto"]]);
});

test("an author is told when their comment is removed from a staff-only thread", async () => {
  const { player, asker, record } = await asked();
  await say(player, record, "Never mind.", { field: "motto" }).ok();
  await publish(SECRET);
  for (const { id } of await commentsOn(owner.staffView, record)) {
    await owner.staffView.post(`/comments/${id}/remove`, { reason: "Off topic." }).ok();
  }
  expect(await noticesOf(asker, "removal")).toHaveLength(1);
  expect(await noticesOf(player, "removal")).toHaveLength(1);
});
