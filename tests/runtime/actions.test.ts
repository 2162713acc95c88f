import { afterAll, describe, expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { addPets } from "./pets.ts";

const observed = [];
const observer = { observe: async (_context, finished) => void observed.push(finished) };
const petsFeature = addPets();
const app = await startApp({ extraFeatures: [petsFeature, observer] });
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin");
const player = await app.user("player");
const meal = { amount: 2, reason: "Hungry" };

const adopt = (by = player, name = "Rex") => by.post("/pets", { name }).ok();
const reread = (pet) => admin.get(`/pets/${pet.id}`).ok();
const entriesOf = (pet) => admin.list("audit", { filter: { record_id: pet.id } }).ok();

describe("an action", () => {
  test("answers with the record, and audits exactly what its preview showed", async () => {
    const pet = await adopt();
    const preview = await admin.post(`/pets/${pet.id}/feed?preview=true`, meal).ok();
    expect(preview.changes).toEqual([
      { resource: "pets", record_id: pet.id, subject: "Rex", label: "Treats", before: 0, after: 2 },
    ]);
    expect(await reread(pet)).toMatchObject({ treats: 0, version: 1 });
    expect(observed.at(-1).name).toBe("create");

    expect(await admin.post(`/pets/${pet.id}/feed`, meal).ok()).toMatchObject({
      treats: 2,
      version: 2,
    });
    const [entry, ...earlier] = await entriesOf(pet);
    expect(entry).toMatchObject({ label: "Feed", reason: "Hungry", changes: preview.changes });
    expect(earlier).toHaveLength(1);
    expect(observed.at(-1)).toMatchObject({ name: "feed", ids: [pet.id], auditId: entry.id });
  });

  test.each(["preview=1", "previw=true", "preview=true&preview=true"])(
    "does not run on ?%s",
    async (query) => {
      const pet = await adopt();
      expect((await admin.post(`/pets/${pet.id}/feed?${query}`, meal)).status).toBe(400);
      expect((await reread(pet)).treats).toBe(0);
    },
  );

  test("that is refused halfway changes nothing", async () => {
    const pet = await adopt();
    expect((await admin.post(`/pets/${pet.id}/feed`, { ...meal, amount: 500 })).status).toBe(409);
    expect(await reread(pet)).toMatchObject({ treats: 0, version: 1 });
    expect(await entriesOf(pet)).toHaveLength(1);
  });

  test("is refused with the status of its first fault", async () => {
    const [pet, hidden] = [await adopt(), await adopt(player, "Shy")];
    const status = async (client, id, body) => (await client.post(`/pets/${id}/feed`, body)).status;
    expect(await status(app.visitor, pet.id, meal)).toBe(401);
    expect(await status(admin, hidden.id, meal)).toBe(404);
    expect(await status(player, pet.id, {})).toBe(403);
    expect(await status(admin, pet.id, { version: 7 })).toBe(409);
    expect(await status(admin, pet.id, { version: 1 })).toBe(422);
  });

  test("runs once when many race, and its button then says why not", async () => {
    const pet = await adopt();
    const feasts = Array.from({ length: 5 }, () =>
      admin.post(`/pets/${pet.id}/feed`, { ...meal, amount: 10 }),
    );
    const statuses = (await Promise.all(feasts)).map((answer) => answer.status);
    expect(statuses.sort()).toEqual([200, 409, 409, 409, 409]);
    expect((await reread(pet)).actions).toContainEqual({
      name: "feed",
      label: "Feed",
      blocked: "It is full.",
    });
    const own = await player.get(`/pets/${pet.id}`).ok();
    expect(own.actions.map((offer) => offer.name)).toEqual(["update", "delete", "play"]);
  });

  test("on one's own record is for an Owner alone, and the entry says so", async () => {
    const [admins, owners] = [await adopt(admin), await adopt(owner)];
    expect((await admin.post(`/pets/${admins.id}/feed`, meal)).status).toBe(403);
    await owner.post(`/pets/${admins.id}/feed`, meal).ok();
    await owner.post(`/pets/${owners.id}/feed`, meal).ok();
    const flagged = await admin.list("audit", { filter: { self_dealing: true } }).ok();
    expect(flagged).toMatchObject([{ record_id: owners.id, self_dealing: true }]);
  });

  test("that draws dice has no preview", async () => {
    const pet = await adopt();
    app.dice.queue(4);
    expect((await player.post(`/pets/${pet.id}/play?preview=true`)).status).toBe(422);
    expect((await player.post(`/pets/${pet.id}/play`).ok()).face).toBe(4);
  });

  test("on many is all or nothing, and counts a record once", async () => {
    const [first, full] = [await adopt(), await adopt()];
    await admin.post(`/pets/${full.id}/feed`, { ...meal, amount: 10 }).ok();
    const refused = await admin.post("/pets/feed_all", { ids: [first.id, full.id] });
    expect([refused.status, refused.body.errors]).toEqual([409, { "ids.1": "It is full." }]);
    expect(await admin.post("/pets/feed_all", { ids: [first.id, first.id] }).ok()).toMatchObject([
      { treats: 1 },
    ]);
  });

  test("as a PUT keeps what is omitted, ignores what is computed and refuses a mechanic", async () => {
    const pet = await adopt();
    const saved = await player.put(`/pets/${pet.id}`, { ...pet, owner_id: "x", diary: "Dug" }).ok();
    expect(saved).toMatchObject({ owner_id: player.id, diary: "Dug" });
    expect((await player.put(`/pets/${pet.id}`, { diary: null }).ok()).diary).toBe("Dug");
    const refused = await player.put(`/pets/${pet.id}`, { treats: 9 });
    expect([refused.status, Object.keys(refused.body.errors)]).toEqual([422, ["treats"]]);
    expect((await player.put(`/pets/${pet.id}`, pet)).status).toBe(409);
  });

  test("as a DELETE heeds the version, answers with the record and can be repeated", async () => {
    const pet = await adopt();
    expect((await player.delete(`/pets/${pet.id}?version=2`)).status).toBe(409);
    const keyed = player.with({ "idempotency-key": "delete" });
    expect(await keyed.delete(`/pets/${pet.id}`).ok()).toMatchObject({ id: pet.id, name: "Rex" });
    expect(await keyed.delete(`/pets/${pet.id}`).ok()).toMatchObject({ id: pet.id });
    expect((await player.get(`/pets/${pet.id}`)).status).toBe(404);
  });
});

describe("an Idempotency-Key", () => {
  test("makes repeats succeed and do nothing, even at once and with a stale version", async () => {
    const pet = await adopt();
    const keyed = admin.with({ "idempotency-key": "once" });
    const repeats = [1, 2, 3].map(() =>
      keyed.post(`/pets/${pet.id}/feed`, { ...meal, version: 1 }).ok(),
    );
    expect((await Promise.all(repeats)).map((answer) => answer.treats)).toEqual([2, 2, 2]);
    expect(await entriesOf(pet)).toHaveLength(2);
  });

  test("belongs to one user, one path and one body", async () => {
    const [pet, other] = [await adopt(), await adopt()];
    const key = { "idempotency-key": "shared" };
    await admin.with(key).post(`/pets/${pet.id}/feed`, meal).ok();
    expect((await admin.with(key).post(`/pets/${other.id}/feed`, meal)).status).toBe(422);
    expect(
      (await admin.with(key).post(`/pets/${pet.id}/feed`, { ...meal, amount: 3 })).status,
    ).toBe(422);
    expect((await owner.with(key).post(`/pets/${pet.id}/feed`, meal).ok()).treats).toBe(4);
  });

  test("is not spent by a preview or a refusal", async () => {
    const pet = await adopt();
    const keyed = admin.with({ "idempotency-key": "unspent" });
    await keyed.post(`/pets/${pet.id}/feed?preview=true`, meal).ok();
    expect((await keyed.post(`/pets/${pet.id}/feed`, {})).status).toBe(422);
    expect((await keyed.post(`/pets/${pet.id}/feed`, meal).ok()).treats).toBe(2);
  });

  test("repeats through today's filter and permissions", async () => {
    const pet = await adopt();
    const keyed = (await app.user("admin")).with({ "idempotency-key": "today" });
    expect(await keyed.staffView.post(`/pets/${pet.id}/feed`, meal).ok()).toHaveProperty(
      "staff_note",
    );
    expect(await keyed.post(`/pets/${pet.id}/feed`, meal).ok()).not.toHaveProperty("staff_note");
    await owner.post(`/users/${keyed.id}/set_role`, { role: "player", reason: "Left" }).ok();
    expect((await keyed.post(`/pets/${pet.id}/feed`, meal)).status).toBe(403);
  });

  test("marks a repeat, even one sent with the version that the first try made", async () => {
    const pet = await adopt();
    const keyed = admin.with({ "idempotency-key": "reread" });
    const first = await keyed.post(`/pets/${pet.id}/feed`, { ...meal, version: pet.version });
    const again = await keyed.post(`/pets/${pet.id}/feed`, {
      ...meal,
      version: first.body.version,
    });
    expect([first, again].map(({ headers }) => headers.get("idempotent-replayed"))).toEqual([
      null,
      "true",
    ]);
    expect(again.body.treats).toBe(2);
  });

  test("is not spent on a write that was decided under other rules", async () => {
    const pet = await adopt();
    const under = (hash: string) =>
      admin
        .with({ "idempotency-key": "rules", "rules-hash": hash })
        .post(`/pets/${pet.id}/feed`, meal);
    const stale = await under("0".repeat(64));
    expect([stale.status, stale.body.message]).toEqual([
      409,
      expect.stringContaining("rules have changed"),
    ]);
    expect((await under((await admin.get("/me").ok()).rules_hash).ok()).treats).toBe(2);
  });

  test("does not keep a secret", async () => {
    const keyed = player.with({ "idempotency-key": "secret" });
    const first = await keyed.post("/tokens", { label: "Bot" }).ok();
    expect(first.secret).toMatch(/^rw_/);
    expect(await keyed.post("/tokens", { label: "Bot" }).ok()).toEqual({ ...first, secret: null });
    for (const table of ["idempotency_keys", "tokens", "audit"]) {
      const rows = await app.store.db.selectFrom(table).selectAll().execute();
      expect(JSON.stringify(rows)).not.toContain(first.secret);
    }
  });
});

describe("bad input", () => {
  test("names every field in plain words", async () => {
    const { status, headers, body } = await player.post("/pets", {
      name: " ",
      age: 0.5,
      toys: [{ kind: "bone" }, { kind: null }],
      colour: "red",
    });
    expect([status, body.status]).toEqual([422, 422]);
    expect(headers.get("content-type")).toContain("application/problem+json");
    expect(body.errors).toEqual({
      name: "Name is required.",
      age: "Age must be a whole number.",
      "toys.0.kind": "Kind must be one of: ball, rope.",
      "toys.1.kind": "Kind is required.",
      colour: 'There is no field "colour" here.',
    });
  });

  test.each([
    ["broken JSON", '{"name":', 400],
    ["a list", "[]", 400],
    ["NUL", '{"name":"a\\u0000"}', 400],
    ["half a character", '{"name":"\\ud83d"}', 400],
    ["__proto__", '{"name":"a","__proto__":{"age":1}}', 400],
    ["toString", '{"name":{"toString":1}}', 400],
    ["deep nesting", `{"toys":${"[".repeat(5000)}${"]".repeat(5000)}}`, 400],
    ["bytes that are not UTF-8", Buffer.from('{"name":"Zoë"}', "latin1"), 400],
    ["an inexact integer", '{"name":"a","age":1e21}', 422],
    ["an infinite number", '{"name":"a","age":1e999}', 422],
    ["too many values", JSON.stringify({ toys: Array(100_001).fill(1) }), 413],
    ["too many bytes", JSON.stringify({ name: "a".repeat(6_000_000) }), 413],
  ])("is refused: %s", async (_name, body, status) => {
    expect((await player.send("POST", "/pets", body)).body).toMatchObject({
      status,
      message: expect.any(String),
    });
  });

  test("in CSV of another encoding is named, while a BOM is dropped", async () => {
    const path = `/pets/${(await adopt()).id}/note`;
    expect((await admin.staffView.postCsv(path, "\ufeffZoë,1").ok()).staff_note).toBe("Zoë,1");
    expect((await admin.postCsv(path, Buffer.from("Zoë,1", "latin1"))).body.message).toContain(
      "CSV UTF-8",
    );
  });
});
