import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { applyForCharacter, decide, HUNTER } from "../applications/forms.ts";
import { announce, castOf, gets, plan } from "../events/cast.ts";
import { setStage } from "../scenes/stage.ts";
import { about, adjusted, commentsOn, noticesOf, say, textsOn, tilesOf } from "./talk.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, reviewer, part, confirmed } = await setStage(app);
const { owner, hunter, draft } = await castOf(app);
const stranger = await app.user("player");
const reason = "Sample reason";

async function applied() {
  const player = await app.user("player");
  const application = await applyForCharacter(player).ok();
  const read = (): Promise<Json> => reviewer.get(`/applications/${application.id}`).ok();
  return { player, application, record: about("applications", application), read };
}

test("a question is asked and answered without a resubmission, and stales no form", async () => {
  const { player, application, record, read } = await applied();
  await say(reviewer, record, "Which tunnels?", { field: "background", is_question: true }).ok();
  expect(await read()).toMatchObject({ status: "pending", turn: "player" });
  expect(await tilesOf(player)).toEqual(["Staff asked you a question"]);
  expect(await noticesOf(player)).toEqual([
    'Sample reviewer asked a question about the application "Rin Okada".',
  ]);

  await say(player, record, "The harbor line.", { field: "background", is_question: true }).ok();
  expect((await read()).turn).toBe("staff");
  expect(await noticesOf(reviewer)).toEqual([
    `${player.name} commented on the application "Rin Okada".`,
  ]);
  expect(await noticesOf(admin)).toEqual([]);
  expect(await commentsOn(player, record)).toMatchObject([
    { field_label: "Background", by_staff: true, is_question: true },
    { text: "The harbor line.", by_staff: false, is_question: false },
  ]);

  await say(reviewer, record, "Thank you.").ok();
  expect((await read()).turn).toBeNull();
  await decide(reviewer, application, "approve", { version: application.version }).ok();
});

test("the player's turn lasts until each question is answered, taken back or overtaken", async () => {
  const { player, application, record, read } = await applied();
  const ask = (field: string) => say(reviewer, record, "Why?", { field, is_question: true }).ok();
  await ask("stats");
  const second = await ask("weapons");
  await say(player, record, "Because.", { field: "stats" }).ok();
  expect((await read()).turn).toBe("player");
  await reviewer.post(`/comments/${second.id}/take_back`).ok();
  expect((await read()).turn).toBe("staff");

  app.clock.advance({ minutes: 1 });
  const { version } = await decide(reviewer, application, "request_changes", {
    notes: "More",
  }).ok();
  expect((await read()).turn).toBeNull();
  await ask("name");
  app.clock.advance({ minutes: 1 });
  const revised = { data: HUNTER, response: "Done", version };
  await player.post(`/applications/${application.id}/resubmit`, revised).ok();
  expect((await read()).turn).toBeNull();
});

test("a player's comment that no staff follow goes to all who review", async () => {
  const { player, record } = await applied();
  await say(player, record, "Is anyone there?").ok();
  const notice = `${player.name} commented on the application "Rin Okada".`;
  expect(await noticesOf(admin)).toContain(notice);
  expect(await noticesOf(stranger)).toEqual([]);
});

test("those who cannot open a record find no thread on it", async () => {
  const { player, record } = await applied();
  const { id } = await say(player, record, "Mine.").ok();
  const listed = await stranger.list("comments", { filter: { ...record } });
  expect([listed.body, listed.headers.get("content-range")]).toEqual([
    [],
    expect.stringMatching(/\/0$/),
  ]);
  expect((await stranger.get(`/comments/${id}`)).status).toBe(404);
  expect((await say(stranger, record, "Hello")).status).toBe(404);
  expect((await stranger.get(`/threads?${new URLSearchParams({ ...record })}`)).status).toBe(404);
});

test.each([
  [{ text: " " }, "text"],
  [{ text: "a".repeat(2001) }, "text"],
  [{ field: "constructor" }, "field"],
  [{ resource: "users" }, "resource"],
])("bad input is refused by its field (%#)", async (wrong, field) => {
  const { player, record } = await applied();
  const { status, body } = await say(player, record, "Fine", wrong);
  expect([status, Object.keys(body.errors)]).toEqual([422, [field]]);
});

test("one author writes at most 100 comments on a record", async () => {
  const { player, record } = await applied();
  await say(reviewer, record, "First").ok();
  for (let count = 0; count < 100; count++) await say(player, record, "Again").ok();
  expect((await say(player, record, "Once more")).status).toBe(409);
  await say(reviewer, record, "Enough.").ok();
});

test("an author takes a comment back, and staff remove and restore one, all audited", async () => {
  const [aki, bo] = [await part("Aki"), await part("Bo")];
  const record = about("scenes", await confirmed([aki, bo]));
  const slip = await say(aki.player, record, "My phone number").ok();
  const rude = await say(aki.player, record, "Something rude").ok();
  expect((await reviewer.post(`/comments/${slip.id}/take_back`)).status).toBe(403);
  expect((await bo.player.post(`/comments/${rude.id}/remove`, { reason })).status).toBe(403);

  await aki.player.post(`/comments/${slip.id}/take_back`).ok();
  await reviewer.post(`/comments/${rude.id}/remove`, { reason }).ok();
  expect(await textsOn(bo.player, record)).toEqual([null, null]);
  expect(await textsOn(reviewer, record)).toEqual([null, null]);
  expect(await textsOn(reviewer.staffView, record)).toEqual([null, "Something rude"]);
  expect(await noticesOf(aki.player, "removal")).toHaveLength(1);
  expect((await aki.player.post(`/comments/${rude.id}/take_back`)).status).toBe(409);

  await admin.post(`/comments/${rude.id}/restore`).ok();
  expect(await textsOn(bo.player, record)).toEqual([null, "Something rude"]);
  const filter = { resource: "comments", record_id: record.record_id };
  const entries: Json[] = await admin.staffView.list("audit", { filter }).ok();
  expect(entries.map(({ action }) => action).reverse()).toEqual([
    "create",
    "create",
    "take_back",
    "remove",
    "restore",
  ]);
  expect(entries[1].reason).toBe(reason);
  expect(JSON.stringify(entries)).not.toMatch(/phone|rude/);
});

test("on their own application, staff are players", async () => {
  const record = about("applications", await applyForCharacter(reviewer).ok());
  const question = await say(admin, record, "Really?", { is_question: true }).ok();
  expect((await reviewer.post(`/comments/${question.id}/remove`, { reason })).status).toBe(403);
  expect((await say(reviewer, record, "Really.").ok()).by_staff).toBe(false);
});

test("a question on a scene waits for any of its players", async () => {
  const [aki, bo] = [await part("Cy"), await part("Di")];
  const scene = await confirmed([aki, bo]);
  const record = about("scenes", scene);
  await say(reviewer, record, "Where does it end?", { is_question: true }).ok();
  expect(await tilesOf(bo.player)).toEqual(["Staff asked about a scene"]);
  await say(aki.player, record, "At the gate.").ok();
  expect(await tilesOf(bo.player)).toEqual([]);
  expect((await reviewer.get(`/scenes/${scene.id}`).ok()).turn).toBe("staff");
  await reviewer.post(`/scenes/${scene.id}/approve`, { version: scene.version }).ok();
});

test("a correction has a thread for its player and staff, and other changes have none", async () => {
  const { player, id } = await part("Ed");
  const record = await adjusted(admin, id, 2);
  await say(player, record, "Was it not 3?").ok();
  expect(await noticesOf(admin)).toContain(`${player.name} commented on a correction of Ed.`);
  expect(await textsOn(reviewer, record)).toEqual(["Was it not 3?"]);
  expect(await textsOn(stranger, record)).toEqual([]);

  const filter = { character_id: id, kind: "creation" };
  const [creation] = await player.list("character_changes", { filter }).ok();
  expect((await say(player, about("character_changes", creation), "Hi")).status).toBe(422);
  expect((await say(player, { ...record, record_id: "x" }, "Hi")).status).toBe(404);
});

test("what staff say about a draft event stays theirs when players can open it", async () => {
  const event = await draft([gets(await hunter(), 1)]);
  const record = about("events", event);
  await say(admin, record, "The butler did it.").ok();
  expect((await say(stranger, record, "Hello")).status).toBe(404);
  await admin.post(`${event.path}/apply`).ok();
  await say(stranger, record, "That was fun.").ok();
  expect(await textsOn(stranger, record)).toEqual(["That was fun."]);
  expect(await textsOn(reviewer, record)).toEqual(["The butler did it.", "That was fun."]);
});

test("a comment on an announced event reaches its planner and those who signed up", async () => {
  const [planner, player] = [await app.user("admin"), await app.user("player")];
  const event = await announce(app, planner, { name: "Night watch" });
  await event.signUp({ player, id: await hunter("Watcher", player) }).ok();
  await say(stranger, about("events", event), "Can I come late?").ok();
  const told = [`${stranger.name} commented on the event "Night watch".`];
  expect([await noticesOf(planner), await noticesOf(player)]).toEqual([told, told]);
});

test("a comment that was begun for staff is not sent to everyone", async () => {
  const event = await plan(app, admin);
  const record = about("events", event);
  const { threads } = await admin.get(`/threads?${new URLSearchParams({ ...record })}`).ok();
  await owner.post(`${event.path}/announce`).ok();
  const late = await say(admin, record, "The keeper did it.", {
    visibility: threads[0].visibility,
  });
  expect([late.status, await textsOn(stranger, record)]).toEqual([409, []]);
});

test("a deleted draft takes its comments along, and verify finds one that is left", async () => {
  const event = await draft();
  await say(admin, about("events", event), "Scrap this?").ok();
  await admin.delete(event.path).ok();
  expect(await app.verify()).toEqual([]);

  const { id } = await say(admin, about("events", await draft()), "Stray").ok();
  await app.store.write((tx) =>
    tx.updateTable("comments").set({ record_id: event.id }).where("id", "=", id).execute(),
  );
  expect(await app.verify()).toEqual([expect.stringContaining(`Row ${id} of comments`)]);
  await app.store.write((tx) => tx.deleteFrom("comments").where("id", "=", id).execute());
});

test("comments are in their author's download, and are erased with them", async () => {
  const { player, record } = await applied();
  await say(reviewer, record, "A question").ok();
  await say(player, record, "An answer").ok();
  expect((await player.get("/account/data").ok()).comments).toMatchObject([{ text: "An answer" }]);
  expect(await player.get("/comments.csv").ok()).toContain("A question");

  await owner.post(`/users/${player.id}/erase`, { reason }).ok();
  expect(await textsOn(reviewer, record)).toEqual(["A question", "[erased]"]);
  expect((await noticesOf(reviewer)).join()).not.toContain(player.name);
});
