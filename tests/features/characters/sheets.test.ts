import { afterAll, describe, expect, it } from "vitest";
import { startApp } from "../../support/app.ts";
import {
  act,
  callers,
  createSample,
  historyOf,
  read,
  reason,
  SHEETS,
  TECHNIQUE,
} from "./fixture.ts";

const app = await startApp({ extraFeatures: [callers] });
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin");
const reviewer = await app.user("reviewer");
const player = await app.user("player");
const stranger = await app.user("player");

describe("creating", () => {
  it("opens the balances in the ledger", async () => {
    const hunter = await createSample(admin, player, "hunter");
    expect(hunter).toMatchObject({
      game: "devil_hunter",
      owner_id: player.id,
      status: "active",
      version: 1,
    });
    expect(hunter.balances).toEqual({ dp: 8, strife: 0 });
    expect(hunter.derived).toMatchObject({ wound_capacity: 15, max_stamina: 30 });
    expect(await historyOf(player, hunter)).toMatchObject([
      { currency: "dp", amount: 8, kind: "opening", actor_id: admin.id },
    ]);
  });

  it("holds staff to the creation rules, and stores nothing on a refusal", async () => {
    const { game, sheet } = SHEETS.hunter;
    const create = (changes: object) =>
      admin.post("/characters", {
        game,
        owner_id: player.id,
        sheet: { ...sheet, name: "Refused", ...changes },
      });
    const overspent = await create({ stats: { ...sheet.stats, str: 21 } });
    expect(overspent.status).toBe(422);
    expect(Object.keys(overspent.body.errors)).toEqual(["sheet.stats"]);
    for (const changes of [
      { weapons: ["rifle"] },
      { breakthrough: "one" },
      { stats: "many" },
      { name: " " },
    ]) {
      expect((await create(changes)).status).toBe(422);
    }
    expect(
      (await admin.post("/characters", { game: "devil_huntr", owner_id: player.id, sheet })).text,
    ).toContain("Did you mean");
    expect((await admin.post("/characters", { game, owner_id: "nobody", sheet })).status).toBe(422);
    expect(await admin.list("characters", { filter: { q: "refused" } }).ok()).toEqual([]);
  });

  it("is for admins, and only an Owner makes their own", async () => {
    const own = (by: typeof admin) => by.post("/characters", { ...SHEETS.hunter, owner_id: by.id });
    expect((await own(player)).status).toBe(403);
    expect((await own(admin)).status).toBe(403);
    const { id } = await own(owner).ok();
    expect(await owner.list("audit", { filter: { character_id: id } }).ok()).toMatchObject([
      { self_dealing: true },
    ]);
  });
});

describe("what others see", () => {
  it("is the public sheet, and none of the history", async () => {
    const fiend = await createSample(admin, player, "fiend", {
      private_background: "The marigold debt",
    });
    const seen = await read(stranger, fiend);
    expect(seen.balances).toEqual({});
    expect(seen.actions).toEqual([]);
    expect(Object.keys(seen.sheet)).not.toContain("blood");
    expect(JSON.stringify(seen)).not.toContain("marigold");
    expect(seen.derived.blood_level).toBeDefined();
    expect(seen.derived.breakthrough_progress).toBeUndefined();
    expect((await read(stranger, fiend, "/figures")).track_sizes).toEqual({});
    expect((await read(player, fiend, "/figures")).track_sizes).toEqual({ blood: 18 });
    expect((await stranger.get(`/characters/${fiend.id}/offers`)).status).toBe(403);

    for (const resource of ["ledger", "character_changes"]) {
      const [entry] = await historyOf(reviewer, fiend, resource);
      expect(await historyOf(stranger, fiend, resource)).toEqual([]);
      expect((await stranger.get(`/${resource}/${entry.id}`)).status).toBe(404);
    }
  });

  it("cannot be probed by search, filter or sort", async () => {
    expect(await stranger.list("characters", { filter: { q: "marigold" } }).ok()).toEqual([]);
    for (const query of [
      { filter: { flagged: true } },
      { filter: { "balances.dp": 8 } },
      { sort: ["balances.dp", "ASC"] as const },
    ]) {
      expect((await stranger.list("characters", query)).status).toBe(400);
    }
  });

  it("follows each ability's own visibility, in the sheet and in its history", async () => {
    const hunter = await createSample(admin, player, "hunter");
    for (const [name, visibility] of [
      ["Open", "public"],
      ["Veiled", "owner_and_staff"],
      ["Sealed", "staff_only"],
    ]) {
      await act(admin, hunter, "test_approve", {
        id: "technique",
        input: {
          ...TECHNIQUE,
          name,
          visibility: visibility === "public" ? visibility : "owner_and_staff",
        },
      }).ok();
    }
    const sealed = (await read(admin, hunter)).sheet.abilities[2];
    await act(admin.staffView, hunter, "correct", {
      correction: "correct_ability_visibility",
      ability: sealed.id,
      visibility: "staff_only",
      reason: "A plot secret",
    }).ok();

    const names = async (by: typeof admin) =>
      (await read(by, hunter)).sheet.abilities.map(({ name }: { name: string }) => name);
    expect(await names(stranger)).toEqual(["Open"]);
    expect(await names(player)).toEqual(["Open", "Veiled"]);
    expect(await names(admin)).toEqual(["Open", "Veiled"]);
    expect(await names(admin.staffView)).toEqual(["Open", "Veiled", "Sealed"]);
    expect(JSON.stringify(await historyOf(player, hunter, "character_changes"))).not.toContain(
      "plot secret",
    );
    expect((await historyOf(admin.staffView, hunter, "character_changes"))[0].reason).toBe(
      "A plot secret",
    );
  });

  it("has staff notes only in the staff view, and no sign of them elsewhere", async () => {
    const hunter = await createSample(admin, player, "hunter");
    expect((await act(player, hunter, "add_note", { text: "Mine" })).status).toBe(403);
    expect(
      (await act(reviewer, hunter, "add_note", { text: "Watch the dice" }).ok()).notes,
    ).toBeUndefined();
    expect((await read(admin.staffView, hunter)).notes).toMatchObject([
      { text: "Watch the dice", author_name: reviewer.name },
    ]);
    const own = await read(player.staffView, hunter);
    expect([own.notes, own.version]).toEqual([undefined, hunter.version]);
  });

  it("lets only its author edit a staff note, and audits what it said", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const { version } = await read(reviewer.staffView, hunter);
    const [{ id: note_id }] = (
      await act(reviewer.staffView, hunter, "add_note", { text: "Typo" }).ok()
    ).notes;
    expect((await act(admin, hunter, "edit_note", { note_id, text: "Theirs" })).status).toBe(422);
    const edited = await act(reviewer.staffView, hunter, "edit_note", {
      note_id,
      text: "Mended",
    }).ok();
    expect([edited.notes[0].text, edited.version]).toEqual(["Mended", version]);
    const [entry] = await admin.staffView.list("audit").ok();
    expect(entry.changes).toMatchObject([{ label: "Staff note", before: "Typo", after: "Mended" }]);
    expect(JSON.stringify(await admin.list("audit").ok())).not.toContain("Mended");
  });

  it("lists the viewer's own first when asked", async () => {
    const last = await createSample(admin, stranger, "hunter", { name: "Zed" });
    const [first] = await stranger.list("characters", { sort: ["mine", "ASC"] }).ok();
    expect(first.id).toBe(last.id);
  });
});

describe("editing text", () => {
  it("takes the whole record back, keeps what is omitted, and clears with empty text", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const path = `/characters/${hunter.id}`;
    const renamed = await player.put(path, { ...hunter, name: " Émile " }).ok();
    expect([renamed.name, renamed.sheet.name, renamed.version]).toEqual(["Émile", "Émile", 2]);
    expect(await stranger.list("characters", { filter: { q: "emile" } }).ok()).toHaveLength(1);
    const cleared = await player.put(path, { sheet: { background: "", stats: { str: 20 } } }).ok();
    expect(cleared.sheet).toEqual({ ...renamed.sheet, background: undefined });
    expect((await player.put(path, { ...hunter, name: "Stale" })).status).toBe(409);
  });

  it("refuses a changed mechanic, a blank name and a stranger", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const path = `/characters/${hunter.id}`;
    const sheets = [
      { stats: { str: 39 } },
      { weapons: [] },
      { constructor: "x" },
      { name: "" },
      { background: 7 },
    ];
    for (const body of [
      ...sheets.map((sheet) => ({ sheet })),
      { balances: { dp: 99 } },
      { status: "dead" },
      { owner_id: stranger.id },
    ]) {
      expect((await admin.put(path, body)).status, JSON.stringify(body)).toBe(422);
    }
    expect((await stranger.put(path, { name: "Mine" })).status).toBe(403);
    expect((await read(player, hunter)).version).toBe(1);
  });
});

describe("status and ownership", () => {
  it("a dead character buys nothing, still receives, and can be reinstated", async () => {
    const hunter = await createSample(admin, player, "hunter");
    expect((await act(admin, hunter, "record_death", { reason }).ok()).status).toBe("dead");
    expect((await act(player, hunter, "buy", { purchase: "stat", target: "str" })).status).toBe(
      409,
    );
    expect((await act(admin, hunter, "retire", { reason })).status).toBe(409);
    expect(
      (await act(admin, hunter, "adjust", { currency: "dp", amount: 1, reason }).ok()).balances.dp,
    ).toBe(9);
    expect((await act(admin, hunter, "reinstate", { reason }).ok()).status).toBe("active");
  });

  it("a transfer moves the private parts and the history, and never to the admin who makes it", async () => {
    const hunter = await createSample(admin, player, "hunter");
    expect((await act(admin, hunter, "transfer", { owner_id: admin.id, reason })).status).toBe(403);
    await act(admin, hunter, "transfer", { owner_id: stranger.id, reason }).ok();
    expect((await read(player, hunter)).sheet.private_background).toBeUndefined();
    expect(await historyOf(player, hunter)).toEqual([]);
    expect(await historyOf(stranger, hunter)).toHaveLength(1);
  });

  it("an ending in the rules ends the character, and its reversal brings it back", async () => {
    const vampire = await createSample(admin, player, "bloodsucker");
    let last = vampire;
    for (const { id: memory } of vampire.sheet.memories) {
      last = await act(admin, vampire, "correct", {
        correction: "correct_memory",
        memory,
        state: "shattered",
        reason,
      }).ok();
    }
    expect(last.status).toBe("dead");
    expect((await act(admin, vampire, "reinstate", { reason })).text).toContain("Soul lost");
    await admin.post(`/character_changes/${last.change_id}/reverse`, { reason }).ok();
    expect((await read(player, vampire)).status).toBe("active");
  });
});
