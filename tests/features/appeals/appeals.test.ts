import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { applyFor, applyForCharacter, decide } from "../applications/forms.ts";
import { type About, about, adjusted, noticesOf, say, tilesOf } from "../comments/talk.ts";
import { setStage } from "../scenes/stage.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, reviewer, part, submit, act, confirmed } = await setStage(app);
const owner = await app.user("owner");
const reason = "Sample reason";
const notes = "Sample notes";

function appeal(user: Client, record: About) {
  return user.post("/appeals", { ...record, grounds: "Sample grounds" });
}

function hear(user: Client, { id }: Json, verdict: string, more = {}) {
  return user.post(`/appeals/${id}/${verdict}`, { reason, ...more });
}

async function denied(by = reviewer, author?: Client) {
  const player = author ?? (await app.user("player"));
  const application = await applyForCharacter(player).ok();
  await decide(by, application, "deny", { notes }).ok();
  return { player, application, record: about("applications", application) };
}

test("an overturned denial returns to the queue, where its reviewer cannot deny it again", async () => {
  const { player, application, record } = await denied();
  const made = await appeal(player, record).ok();
  expect(await tilesOf(player)).toEqual(["Your appeal is with staff"]);
  expect(await tilesOf(admin)).toContain("Appeal to decide");
  expect(await tilesOf(reviewer)).not.toContain("Appeal to decide");
  expect(await noticesOf(admin, "appeal")).toEqual([
    `${player.name} appealed the ruling on the application "Rin Okada".`,
  ]);

  await hear(admin, made, "overturn").ok();
  const reopened = await player.get(`/applications/${application.id}`).ok();
  expect(reopened).toMatchObject({ status: "pending", revision: 2, data: application.data });
  expect(await noticesOf(player, "appeal")).toEqual([expect.stringContaining("overturned")]);
  expect((await decide(reviewer, reopened, "deny", { notes })).status).toBe(403);
  await decide(reviewer, reopened, "approve").ok();
  expect(await app.verify()).toEqual([]);
});

test("a record is appealed once, whether that is upheld, withdrawn or denied again", async () => {
  for (const ending of ["uphold", "withdraw", "overturn"]) {
    const { player, application, record } = await denied();
    const made = await appeal(player, record).ok();
    if (ending === "withdraw") await player.post(`/appeals/${made.id}/withdraw`).ok();
    else await hear(admin, made, ending).ok();
    if (ending === "overturn")
      await decide(admin, { ...application, revision: 2 }, "deny", { notes }).ok();
    expect((await player.get(`/applications/${application.id}`).ok()).status).toBe("denied");
    expect((await appeal(player, record)).body.detail).toMatch(/only once/);
    expect((await hear(owner, made, "overturn")).status).toBe(409);
  }
});

test("only the player concerned appeals, and only a ruling", async () => {
  const { player, record } = await denied();
  const stranger = await app.user("player");
  expect((await appeal(stranger, record)).status).toBe(404);
  expect((await appeal(admin, record)).status).toBe(403);
  const pending = about("applications", await applyForCharacter(player).ok());
  expect((await appeal(player, pending)).status).toBe(409);
  const made = await appeal(player, record).ok();
  expect((await stranger.get(`/appeals/${made.id}`)).status).toBe(404);
  expect((await hear(player, made, "overturn")).status).toBe(403);
});

test("not even an Owner decides their own ruling, or an appeal that they have a stake in", async () => {
  const ruled = await denied(owner);
  const own = await denied(reviewer, owner);
  const [aki, bo] = [await part("Aki"), await part("Bo", owner)];
  const scene = await confirmed([aki, bo]);
  await reviewer.post(`/scenes/${scene.id}/reject`, { notes }).ok();
  for (const made of [
    await appeal(ruled.player, ruled.record).ok(),
    await appeal(owner, own.record).ok(),
    await appeal(aki.player, about("scenes", scene)).ok(),
  ]) {
    expect((await hear(owner, made, "uphold")).status).toBe(403);
    expect((await hear(owner, made, "overturn")).status).toBe(403);
    await hear(admin, made, "uphold").ok();
  }
});

test("of two who decide at once, one is told who was first", async () => {
  const { player, record } = await denied();
  const made = await appeal(player, record).ok();
  const answers = await Promise.all([hear(admin, made, "uphold"), hear(owner, made, "overturn")]);
  const [refused, ...others] = answers.filter(({ status }) => status === 409);
  expect([refused?.body.detail, others]).toEqual([expect.stringMatching(/the ruling already/), []]);
});

test("an application for a retired character is not reopened, and its appeal stays open", async () => {
  const { player, id } = await part("Cy");
  const character = { id, game: "devil_hunter" };
  const request = await applyFor(player, character, "exceptional_request", {
    request: "A boat",
  }).ok();
  await decide(reviewer, request, "deny", { notes }).ok();
  const made = await appeal(player, about("applications", request)).ok();
  await admin.post(`/characters/${id}/retire`, { reason }).ok();
  expect((await hear(admin, made, "overturn")).body.detail).toMatch(/Cy is retired/);
  await hear(admin, made, "uphold").ok();
});

test("an overturned rejection approves the scene, or waits for those who have not confirmed", async () => {
  const [aki, bo] = [await part("Di"), await part("Ed")];
  for (const [scene, status] of [
    [await confirmed([aki, bo]), "approved"],
    [await submit([aki, bo]).ok(), "pending"],
  ]) {
    const { version } = await reviewer.post(`/scenes/${scene.id}/reject`, { notes }).ok();
    const made = await appeal(bo.player, about("scenes", scene)).ok();
    expect((await appeal(aki.player, about("scenes", scene))).status).toBe(409);
    await hear(admin, made, "overturn").ok();
    const read = await aki.player.get(`/scenes/${scene.id}`).ok();
    expect(read).toMatchObject({ status, version: version + 1 });
    const again = await reviewer.post(`/scenes/${scene.id}/reject`, { notes });
    expect(again.status).toBe(status === "pending" ? 403 : 409);
    await act(status === "approved" ? "claim" : "confirm", scene, bo).ok();
  }
  expect(await app.verify()).toEqual([]);
});

test("a scene that is pending again owes no answer to what was asked before its rejection", async () => {
  const [aki, bo] = [await part("Hal"), await part("Ivy")];
  const scene = await submit([aki, bo]).ok();
  const record = about("scenes", scene);
  const turn = async () => (await admin.get(`/scenes/${scene.id}`).ok()).turn;
  await say(reviewer, record, "Who else was there?", { is_question: true }).ok();
  await reviewer.post(`/scenes/${scene.id}/reject`, { notes }).ok();
  app.clock.advance({ hours: 1 });
  await hear(admin, await appeal(aki.player, record).ok(), "overturn").ok();
  expect(await turn()).toBeNull();
  await say(admin, record, "Will Ivy confirm?", { is_question: true }).ok();
  expect(await turn()).toBe("player");
});

test("an overturned correction is reversed, by staff who may make corrections", async () => {
  const { player, id } = await part("Fay");
  await adjusted(admin, id, 5);
  const dp = async () => (await player.get(`/characters/${id}`).ok()).balances.dp;
  const before = await dp();
  const record = await adjusted(admin, id, -3);
  const made = await appeal(player, record).ok();
  expect((await hear(reviewer, made, "overturn")).status).toBe(403);
  expect((await hear(owner, made, "overturn").ok()).status).toBe("overturned");
  expect(await dp()).toBe(before);
  const filter = { reverses_id: record.record_id };
  expect(await player.list("character_changes", { filter }).ok()).toMatchObject([{ reason }]);
});

test("a correction that is reversed meanwhile closes its appeal", async () => {
  const { player, id } = await part("Gil");
  const record = await adjusted(admin, id, 1);
  const made = await appeal(player, record).ok();
  await admin.post(`/character_changes/${record.record_id}/reverse`, { reason }).ok();
  expect(await player.get(`/appeals/${made.id}`).ok()).toMatchObject({ status: "closed" });
});

test("an erased player's open appeal is closed, and their grounds go", async () => {
  const { player, record } = await denied();
  const made = await appeal(player, record).ok();
  expect((await player.get("/account/data").ok()).appeals).toMatchObject([{ id: made.id }]);
  await owner.post(`/users/${player.id}/erase`, { reason }).ok();
  const read = await admin.get(`/appeals/${made.id}`).ok();
  expect(read).toMatchObject({ status: "closed", grounds: "[erased]" });
});
