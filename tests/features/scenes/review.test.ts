import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { SUMMARY, setStage } from "./stage.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, reviewer, part, submit, act, confirmed } = await setStage(app);
const [aki, bo, cy] = [await part("Aki"), await part("Bo"), await part("Cy")];
const notes = "The link opens another scene.";

async function waitingFor(user: Client, key: string): Promise<number> {
  const items: Json[] = await user.get("/dashboard").ok();
  return items.find((item) => item.key === key)?.count ?? 0;
}

test.each([
  ["url", "https://discord.com/channels/@me/2/3", /direct message/],
  ["url", "https://discord.com/channels/%40me/2/3", /direct message/],
  ["url", "https://discord.com/channels/1", /not a link/],
  ["url", "https://discord.com/channels/1/2/3/4", /not a link/],
  ["url", "https://discord.com.example.org/channels/1/2/3", /not a link/],
  ["url", "https://discord.com@example.org/channels/1/2/3", /not a link/],
  ["url", "https://notdiscord.com/channels/1/2/3", /not a link/],
  ["url", "javascript://discord.com/channels/1/2/3", /not a link/],
  ["summary", SUMMARY.slice(0, 99), /at least 100 characters. This has 99/],
  ["summary", `We talked.${" \u200b".repeat(100)}The end.`, /This has 19/],
  ["played_at", "2030-01-16T12:00:01Z", /future/],
  ["played_at", "2030-01-02T11:59:59Z", /within 14 days/],
  ["played_at", "2030-01-01", /within 14 days/],
  ["played_at", "2030-02-30T10:00:00Z", /like 2030/],
  ["played_at", "11:00", /like 2030/],
  ["game", "vampire_v5", /has no weekly scenes/],
  ["game", "devil_hunters", /Did you mean/],
])("a scene with the %s %j is refused on that field", async (field, value, message) => {
  const { status, body } = await submit([aki, bo], { [field]: value });
  expect(status).toBe(422);
  expect(body.errors[field]).toMatch(message);
});

test.each([
  { summary: "x".repeat(100) },
  { played_at: "2030-01-02T12:00:00Z" },
  { played_at: "2030-01-02" },
  { played_at: "2030-01-16T21:00:00+09:00" },
])("a scene right on a limit is taken: %j", async (changes) => {
  expect((await submit([aki, bo], changes).ok()).status).toBe("pending");
});

test("a scene needs active characters of two players, one of them the submitter", async () => {
  const second = await part("Aki's other", aki.player);
  const retired = await part("Old hand");
  await admin.post(`/characters/${retired.id}/retire`, { reason: "Left" }).ok();
  const refusal = async (...character_ids: string[]) =>
    (await submit([aki], { character_ids })).body.errors.character_ids;

  expect(await refusal(aki.id)).toMatch(/at least 2 different players/);
  expect(await refusal(aki.id, second.id)).toMatch(/at least 2 different players/);
  expect(await refusal(aki.id, retired.id)).toBe("Old hand is retired.");
  expect(await refusal(aki.id, bo.id, "nobody")).toMatch(/does not exist/);
  expect(await refusal(bo.id, cy.id)).toMatch(/must be your own/);
  expect(await refusal(aki.id, bo.id, bo.id)).toBeDefined();
});

test("each owner confirms for their own character, and only then can it be approved", async () => {
  const [dee, eli] = [await part("Dee"), await part("Eli")];
  const queued = await waitingFor(reviewer, "scenes.review");
  const scene = await submit([dee, eli]).ok();
  expect(scene.participants.map(({ status }: Json) => status)).toEqual(["confirmed", "invited"]);
  expect(await eli.player.list("notices").ok()).toMatchObject([{ text: /your confirmation/ }]);
  expect(await waitingFor(eli.player, "scenes.confirm")).toBe(1);
  expect(await waitingFor(reviewer, "scenes.review")).toBe(queued);

  const early = await reviewer.post(`/scenes/${scene.id}/approve`);
  expect([early.status, early.body.message]).toEqual([409, "Not yet confirmed for Eli."]);
  expect((await act("confirm", scene, { ...eli, player: dee.player })).status).toBe(403);
  expect((await act("confirm", scene, { ...eli, player: admin })).status).toBe(403);
  expect((await act("confirm", scene, eli).ok()).confirmed).toBe(true);
  expect((await act("confirm", scene, eli)).status).toBe(409);
  expect((await act("claim", scene, eli)).status).toBe(409);
  expect(await waitingFor(reviewer, "scenes.review")).toBe(queued + 1);

  expect((await dee.player.post(`/scenes/${scene.id}/approve`)).status).toBe(403);
  await reviewer.post(`/scenes/${scene.id}/approve`).ok();
  const [notice, ...older] = await eli.player.list("notices").ok();
  expect([notice.text, older]).toEqual([expect.stringMatching(/ready to claim/), []]);
  expect(await waitingFor(eli.player, "scenes.claim")).toBe(1);
  await act("claim", scene, eli).ok();
  expect(await waitingFor(eli.player, "scenes.claim")).toBe(0);
});

test("a reviewer drops a character who does not confirm, if two owners remain", async () => {
  const scene = await submit([aki, bo, cy]).ok();
  const drop = ({ id }: Json) => act("drop", scene, { player: reviewer, id });
  expect((await drop(aki)).status).toBe(409);
  expect((await drop(cy).ok()).character_ids).toEqual([aki.id, bo.id]);
  expect((await drop(bo)).status).toBe(422);
  expect((await act("confirm", scene, cy)).status).toBe(409);

  await act("confirm", scene, bo).ok();
  await reviewer.post(`/scenes/${scene.id}/approve`).ok();
  expect((await act("claim", scene, cy)).body.message).toBe("Cy was dropped from this scene.");
});

test("only the submitter withdraws, and only before approval", async () => {
  const [scene, other] = [await confirmed([aki, bo]), await confirmed([aki, bo])];
  expect((await bo.player.post(`/scenes/${scene.id}/withdraw`)).status).toBe(403);
  expect((await admin.post(`/scenes/${scene.id}/withdraw`)).status).toBe(403);
  expect((await aki.player.post(`/scenes/${scene.id}/withdraw`).ok()).status).toBe("withdrawn");
  expect((await reviewer.post(`/scenes/${scene.id}/approve`)).status).toBe(409);

  await reviewer.post(`/scenes/${other.id}/approve`).ok();
  expect((await aki.player.post(`/scenes/${other.id}/withdraw`)).status).toBe(409);
});

test("a rejection needs notes, pays nothing and frees the link", async () => {
  const scene = await confirmed([aki, bo]);
  expect((await submit([bo, aki], { url: scene.url })).body.errors.url).toMatch(/already in a/);
  expect((await reviewer.post(`/scenes/${scene.id}/reject`)).status).toBe(422);
  await reviewer.post(`/scenes/${scene.id}/reject`, { notes }).ok();
  expect(await bo.player.get(`/scenes/${scene.id}`).ok()).toMatchObject({ notes });
  expect((await act("claim", scene, bo)).status).toBe(409);
  await submit([bo, aki], { url: scene.url }).ok();
});

test("of two reviewers at once, the second is told who was first", async () => {
  const { id } = await confirmed([aki, bo]);
  const answers = await Promise.all([
    reviewer.post(`/scenes/${id}/approve`),
    admin.post(`/scenes/${id}/reject`, { notes }),
  ]);
  const late = answers.filter(({ status }) => status === 409);
  expect(late.map(({ body }) => body.message)).toEqual([expect.stringMatching(/by Sample/)]);
});

test("many scenes are reviewed at once, all or nothing", async () => {
  const ids = [(await confirmed([aki, bo])).id, (await confirmed([bo, cy])).id];
  const unready = (await submit([aki, cy]).ok()).id;
  const refused = await reviewer.post("/scenes/approve_many", { ids: [...ids, unready] });
  expect(refused.body.errors).toEqual({ "ids.2": "Not yet confirmed for Cy." });
  const ready = { id: [...ids, unready], status: "pending", confirmed: true };
  expect(await reviewer.list("scenes", { filter: ready }).ok()).toHaveLength(2);

  const approved = await reviewer.post("/scenes/approve_many", { ids }).ok();
  expect(approved).toMatchObject([{ status: "approved" }, { status: "approved" }]);
  const rejected = await reviewer.post("/scenes/reject_many", { ids: [unready], notes }).ok();
  expect(rejected).toMatchObject([{ status: "rejected", notes }]);
});

test("nobody but an Owner reviews a scene that they are in, and the audit log says so", async () => {
  const owner = await app.user("owner");
  const [judge, chief] = [await part("Judge", reviewer), await part("Chief", owner)];
  const { id } = await confirmed([judge, chief]);
  expect((await reviewer.post(`/scenes/${id}/approve`)).status).toBe(403);
  expect((await reviewer.post(`/scenes/${id}/reject`, { notes })).status).toBe(403);
  expect((await reviewer.post("/scenes/approve_many", { ids: [id] })).status).toBe(403);

  await owner.post(`/scenes/${id}/approve`).ok();
  const entries = await owner.list("audit", { filter: { record_id: id, action: "approve" } }).ok();
  expect(entries).toMatchObject([{ self_dealing: true }]);
});

test("a transfer cannot leave one player with a scene of their own", async () => {
  const sold = await part("Sold");
  const { id } = await confirmed([aki, sold]);
  const transfer = { owner_id: aki.player.id, reason: "Handed over" };
  await admin.post(`/characters/${sold.id}/transfer`, transfer).ok();
  expect((await reviewer.post(`/scenes/${id}/approve`)).body.message).toMatch(/2 different/);
});

test("a scene does not exist for other players, and its link and date never change", async () => {
  const { id, url } = await submit([aki, bo]).ok();
  expect((await cy.player.get(`/scenes/${id}`)).status).toBe(404);
  expect(await cy.player.list("scenes", { filter: { id } }).ok()).toEqual([]);
  expect((await admin.put(`/scenes/${id}`, { url: `${url}0` })).status).toBeGreaterThan(400);
  expect((await admin.get(`/scenes/${id}`).ok()).url).toBe(url);
});
