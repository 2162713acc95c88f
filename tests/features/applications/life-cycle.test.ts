import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import {
  applyFor,
  applyForCharacter,
  approvedCharacter,
  BLOODSUCKER,
  decide,
  FIEND,
  HUNTER,
  SWEEP,
  VAMPIRE,
} from "./forms.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const mara = await app.user("reviewer", "Mara");
const theo = await app.user("reviewer", "Theo");
const player = await app.user("player");
const stranger = await app.user("player");

const read = (application: Json, as = player) => as.get(`/applications/${application.id}`).ok();

test.each([
  ["devil_hunter", HUNTER],
  ["devil_hunter", FIEND],
  ["vampire_v5", VAMPIRE],
  ["bloodsuckers", BLOODSUCKER],
])("an approved %s application is a live sheet", async (game, data) => {
  const application = await applyForCharacter(player, data, game).ok();
  expect(application).toMatchObject({
    status: "pending",
    revision: 1,
    title: data.name,
    character_id: null,
  });
  expect(application.review.refusal).toBeNull();

  const approved = await decide(mara, application, "approve").ok();
  const character = await player.get(`/characters/${approved.character_id}`).ok();
  expect(approved.status).toBe("approved");
  expect(character).toMatchObject({ game, owner_id: player.id, status: "active", sheet: data });
});

test.each([
  ["too many points", { data: { ...HUNTER, stats: { ...HUNTER.stats, wil: 21 } } }, "data.stats"],
  ["a fraction", { data: { ...HUNTER, stats: { ...HUNTER.stats, wil: 19.5 } } }, "data.stats.wil"],
  ["a blank name", { data: { ...HUNTER, name: "  " } }, "data.name"],
  ["an unknown row", { data: { ...HUNTER, origin: "angel" } }, "data.origin"],
  [
    "a field that must be earned",
    { data: { ...HUNTER, breakthrough: "one" } },
    "data.breakthrough",
  ],
  ["data that is no object", { data: [] }, "data"],
  ["an unknown game", { game: "devil_hunters" }, "game"],
  ["an unknown kind", { kind: "constructor" }, "kind"],
  ["an ability for nobody", { kind: "technique", data: SWEEP }, "character_id"],
  [
    "a character that does not exist",
    { kind: "technique", character_id: "x", data: SWEEP },
    "character_id",
  ],
])("%s is refused on its field", async (_name, change, field) => {
  const body = { game: "devil_hunter", kind: "character", data: HUNTER, ...change };
  const answer = await stranger.post("/applications", body);
  expect(answer.status).toBe(422);
  expect(Object.keys(answer.body.errors)).toContain(field);
  expect(await stranger.list("applications").ok()).toEqual([]);
});

test("a resubmission adds a revision, and only the newest can be approved", async () => {
  const first = await applyForCharacter(player).ok();
  const resubmit = (data: object) =>
    player.post(`/applications/${first.id}/resubmit`, { data, response: "Renamed." });
  expect((await resubmit(HUNTER)).status).toBe(409);
  expect((await decide(mara, first, "request_changes", { notes: " " })).status).toBe(422);
  await decide(mara, first, "request_changes", { notes: "That name is taken." }).ok();
  expect((await decide(mara, first, "approve")).status).toBe(409);
  expect((await resubmit({ ...HUNTER, weapons: ["sword", "axe", "pistol"] })).status).toBe(422);

  const second = await resubmit({ ...HUNTER, name: "Rin Sato" }).ok();
  expect(second).toMatchObject({ status: "pending", revision: 2, title: "Rin Sato" });
  expect(second.revisions.map((revision: Json) => revision.data.name)).toEqual([
    "Rin Okada",
    "Rin Sato",
  ]);
  for (const action of ["approve", "deny", "request_changes"]) {
    const stale = await decide(theo, first, action, { notes: "From revision 1." });
    expect([stale.status, stale.body.message]).toEqual([
      409,
      expect.stringContaining("newest is 2"),
    ]);
  }
  expect((await decide(theo, second, "approve").ok()).character_name).toBe("Rin Sato");

  const notices = await player.list("notices").ok();
  expect(notices.slice(0, 2).map((notice: Json) => notice.text)).toEqual([
    'Your application "Rin Sato" was approved.',
    'Your application "Rin Okada" was returned for changes.',
  ]);
  expect((await mara.list("notices").ok())[0].link).toBe(`/applications/${first.id}/show`);
});

test("a denial and a withdrawal are final, and stay in history", async () => {
  const denied = await decide(mara, await applyForCharacter(player).ok(), "deny", {
    notes: "No.",
  }).ok();
  expect(denied.decisions).toMatchObject([{ status: "denied", actor_name: "Mara", notes: "No." }]);
  expect((await player.post(`/applications/${denied.id}/withdraw`)).status).toBe(409);

  const { id } = await applyForCharacter(player).ok();
  expect((await owner.post(`/applications/${id}/withdraw`)).status).toBe(403);
  const withdrawn = await player.post(`/applications/${id}/withdraw`).ok();
  expect(withdrawn.revisions.map((revision: Json) => revision.action)).toEqual([
    "submitted",
    "withdrawn",
  ]);
  expect((await decide(mara, withdrawn, "approve")).status).toBe(409);
  expect((await player.put(`/applications/${id}`, { data: FIEND })).status).toBeGreaterThanOrEqual(
    400,
  );
  expect((await owner.delete(`/applications/${id}`)).status).toBeGreaterThanOrEqual(400);
  expect((await read(withdrawn)).data).toEqual(HUNTER);
});

test("two reviewers at once make one character and one audit entry", async () => {
  const racer = await app.user("player");
  const application = await applyForCharacter(racer).ok();
  const answers = await Promise.all(
    [mara, theo].map((staff) => decide(staff, application, "approve")),
  );
  const winner = answers[0]?.status === 200 ? mara : theo;
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(answers.find(({ status }) => status === 409)?.body.message).toContain(
    `approved by ${winner.name}`,
  );
  expect(await racer.list("characters", { filter: { owner_id: racer.id } }).ok()).toHaveLength(1);
  const entries = await owner.list("audit", { filter: { record_id: application.id } }).ok();
  expect(entries.filter((entry: Json) => entry.action === "approve")).toHaveLength(1);
});

test("a preview shows the sheet and stores nothing", async () => {
  const previewed = await app.user("player");
  const application = await applyForCharacter(previewed).ok();
  const { changes } = await decide(mara, application, "approve?preview=true").ok();
  expect(changes).toContainEqual(
    expect.objectContaining({ resource: "characters", subject: "Rin Okada" }),
  );
  expect((await read(application, previewed)).status).toBe("pending");
  expect(await previewed.list("notices").ok()).toEqual([]);
});

test("only an Owner decides their own application, and the audit entry says so", async () => {
  const own = await applyForCharacter(mara).ok();
  for (const action of ["approve", "deny", "request_changes"]) {
    expect((await decide(mara, own, action, { notes: "Mine." })).status).toBe(403);
  }
  expect((await decide(player, await applyForCharacter(player).ok(), "approve")).status).toBe(403);

  const owners = await applyForCharacter(owner).ok();
  await decide(owner, owners, "approve").ok();
  const entries = await owner
    .list("audit", { filter: { record_id: owners.id, action: "approve" } })
    .ok();
  expect(entries).toMatchObject([{ self_dealing: true }]);
});

test("other players learn nothing of an application, or of its context once approved", async () => {
  const application = await applyForCharacter(player, {
    ...HUNTER,
    name: "Quillon",
    context: "marmalade",
  }).ok();
  expect((await stranger.get(`/applications/${application.id}`)).status).toBe(404);
  expect((await stranger.post(`/applications/${application.id}/withdraw`)).status).toBe(404);
  const search = { filter: { q: "quillon" } };
  expect((await stranger.list("applications", search)).headers.get("content-range")).toBe(
    "applications */0",
  );
  expect(await mara.list("applications", search).ok()).toMatchObject([
    { data: { context: "marmalade" } },
  ]);

  const { character_id } = await decide(mara, application, "approve").ok();
  expect((await stranger.get(`/characters/${character_id}`)).text).not.toMatch(
    /marmalade|opened the gates/,
  );
  const character = { id: character_id, game: "devil_hunter" };
  expect((await applyFor(stranger, character, "technique", SWEEP)).status).toBe(403);
  const kinds = await stranger.get(
    `/application_kinds?game=devil_hunter&character_id=${character_id}`,
  );
  expect(kinds.status).toBe(404);
});

test("a staff note shows only in the staff view, and leaves no trace for the author", async () => {
  const before = await applyForCharacter(player).ok();
  await mara.post(`/applications/${before.id}/add_note`, { text: "Second account?" }).ok();
  expect(await read(before, player.staffView)).toEqual(before);
  expect(JSON.stringify([await read(before, theo), await theo.list("audit").ok()])).not.toContain(
    "Second account",
  );
  expect((await read(before, theo.staffView)).notes).toMatchObject([
    { author_name: "Mara", text: "Second account?" },
  ]);
});

test("others see who has taken an application, until that lapses", async () => {
  const application = await applyForCharacter(player).ok();
  const take = (staff: typeof mara) => staff.post(`/applications/${application.id}/take`);
  const isListed = async (taken: string) =>
    (await theo.list("applications", { filter: { id: application.id, taken } }).ok()).length === 1;
  await take(mara).ok();
  expect((await take(theo)).body.message).toBe("Mara has taken it already.");
  expect((await theo.post(`/applications/${application.id}/release`)).status).toBe(403);

  app.clock.advance({ days: 3, seconds: -1 });
  expect((await read(application, theo)).taken.user_name).toBe("Mara");
  expect([await isListed("others"), await isListed("nobody")]).toEqual([true, false]);
  app.clock.advance({ seconds: 1 });
  expect((await read(application, theo)).taken).toBeNull();
  expect([await isListed("others"), await isListed("nobody")]).toEqual([false, true]);

  await take(theo).ok();
  expect(await isListed("me")).toBe(true);
  expect((await theo.post(`/applications/${application.id}/release`).ok()).taken).toBeNull();
});

test("the dashboard counts what a reviewer may decide, and tells an author of a return", async () => {
  const author = await app.user("reviewer");
  const count = async () =>
    (await author.get("/dashboard").ok()).find((item: Json) => item.link === "/review").count;
  await applyForCharacter(player).ok();
  const before = await count();
  const own = await applyForCharacter(author).ok();
  expect(await count()).toBe(before);
  await decide(mara, own, "request_changes", { notes: "More story." }).ok();
  expect(await author.get("/dashboard").ok()).toContainEqual(
    expect.objectContaining({ tone: "warning", link: `/applications/${own.id}/show` }),
  );
});

test("a kind says why it is locked", async () => {
  const locks = async (query: string) => {
    const offers = await player.get(`/application_kinds?game=devil_hunter${query}`).ok();
    return Object.fromEntries(offers.map((offer: Json) => [offer.kind, offer.blocked]));
  };
  expect(await locks("")).toMatchObject({
    character: null,
    technique: expect.stringContaining("character"),
  });
  const fiend = await approvedCharacter(player, mara, FIEND);
  expect(await locks(`&character_id=${fiend.id}`)).toMatchObject({
    devil_power: null,
    contract: "A Fiend cannot hold a Contract.",
    breakthrough: expect.stringContaining("Strife"),
  });
  expect(await app.verify()).toEqual([]);
});
