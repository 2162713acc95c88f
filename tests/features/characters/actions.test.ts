import { afterAll, describe, expect, it } from "vitest";
import type { Feature } from "../../../server/runtime/index.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { editedRules } from "../../support/edited-rules.ts";
import { act, createSample, historyOf, read, reason } from "./fixture.ts";

const fighting = new Set<string>();
const fights: Feature = {
  characters: {
    engaged: async (_context, ids) =>
      new Map(ids.filter((id) => fighting.has(id)).map((id) => [id, "It is in a fight."])),
  },
};

const rules = await editedRules({
  "vampire_v5/moves.yaml": (text) =>
    text.replace("label: Rouse the Blood", "$&\n    in_fight: true"),
});
const app = await startApp({ rules, extraFeatures: [fights] });
afterAll(app.stop);
const admin = await app.user("admin");
const otherAdmin = await app.user("admin");
const reviewer = await app.user("reviewer");
const player = await app.user("player");

describe("buying", () => {
  it("takes the next step at the server's price, after a preview that stores nothing", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const body = { purchase: "skill", target: "nerve" };
    const { changes } = await act(player, hunter, "buy?preview=true", body).ok();
    expect(changes).toMatchObject([
      { label: "Purchase", after: "Nerve to Specialist" },
      { label: "Skills: Nerve", before: "Trained", after: "Specialist" },
      { label: "DP", before: 8, after: 4 },
    ]);
    const bought = await act(player, hunter, "buy", { ...body, version: 1 }).ok();
    expect([bought.sheet.skills.nerve, bought.balances.dp, bought.version]).toEqual([
      "specialist",
      4,
      2,
    ]);
    const { rules_hash } = await player.get("/me").ok();
    expect((await historyOf(player, hunter))[0]).toMatchObject({
      amount: -4,
      summary: "Nerve to Specialist",
      actor_id: player.id,
      rules_hash,
    });
  });

  it("says what is locked and why, as the refusal does", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const { purchases } = await read(player, hunter, "/offers");
    const offer = (target: string) => purchases.find((one: Json) => one.target === target);
    expect(offer("stealth")).toMatchObject({
      cost: { dp: 2 },
      blocked: null,
      summary: "Stealth to Trained",
    });
    const refused = await act(player, hunter, "buy", { purchase: "stat", target: "agi" });
    expect([refused.status, refused.body.message]).toEqual([422, offer("agi").blocked]);
    expect(refused.body.errors.target).toContain("needs Breakthrough");
  });

  it("refuses a price, an unknown purchase or target, and anyone but the owner", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const body = { purchase: "stat", target: "str" };
    for (const bad of [
      { cost: 0 },
      { purchase: "constructor" },
      { target: "luck" },
      { target: ["str"] },
      { target: null },
    ]) {
      expect((await act(player, hunter, "buy", { ...body, ...bad })).status).toBe(422);
    }
    expect((await act(admin, hunter, "buy", body)).status).toBe(403);
  });

  it("never overdraws, however many requests race", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const answers = await Promise.all(
      Array.from({ length: 12 }, () =>
        act(player, hunter, "buy", { purchase: "stat", target: "str" }),
      ),
    );
    expect(answers.filter(({ status }) => status === 200)).toHaveLength(8);
    const after = await read(player, hunter);
    expect([after.sheet.stats.str, after.balances.dp]).toEqual([28, 0]);
  });

  it("takes a purchase's other inputs, and sends a reviewed one to the queue", async () => {
    const vampire = await createSample(admin, player, "vampire");
    await act(admin, vampire, "adjust", { currency: "xp", amount: 30, reason }).ok();
    const bought = await act(player, vampire, "buy", {
      purchase: "specialty",
      target: "brawl",
      name: "Holds",
    }).ok();
    expect([bought.sheet.specialties[0].name, bought.balances.xp]).toEqual(["Holds", 27]);
    const reviewed = await act(player, vampire, "buy", {
      purchase: "discipline",
      target: "potence",
    });
    expect([reviewed.status, reviewed.body.message]).toEqual([
      422,
      expect.stringContaining("application"),
    ]);
  });
});

describe("moves", () => {
  const check = { move: "skill_check", skill: "nerve", stat: "wil" };

  it("logs a roll with its dice, and gives it no preview", async () => {
    const hunter = await createSample(admin, player, "hunter");
    app.dice.queue(7);
    expect((await act(player, hunter, "move?preview=true", check)).status).toBe(422);
    const { roll_id } = await act(player, hunter, "move", check).ok();
    const [change] = await historyOf(player, hunter, "character_changes");
    expect(change.summary).toBe("Nerve check: 30");
    expect(change.roll).toEqual(await player.get(`/rolls/${roll_id}`).ok());
    expect(change.roll.checks[0].dice[0].faces).toEqual([7]);
    expect((await (await app.user("player")).get(`/rolls/${roll_id}`)).status).toBe(404);
  });

  it("takes a modifier only from staff, and never for their own character", async () => {
    const [hunter, own] = [
      await createSample(admin, player, "hunter"),
      await createSample(admin, reviewer, "hunter"),
    ];
    expect((await act(player, hunter, "move", { ...check, modifier: 5 })).status).toBe(422);
    expect((await act(player, hunter, "move", { ...check, dice: [10] })).status).toBe(422);
    expect((await act(reviewer, own, "move", { ...check, modifier: 5 })).status).toBe(422);
    app.dice.queue(1);
    await act(reviewer, hunter, "move", { ...check, modifier: 5 }).ok();
    expect((await historyOf(player, hunter, "character_changes"))[0].summary).toBe(
      "Nerve check: 29",
    );
  });

  it("rests once a day", async () => {
    const fiend = await createSample(admin, player, "fiend");
    const { sheet } = await act(admin, fiend, "correct", {
      correction: "add_injury",
      severity: "severe",
      reason,
    }).ok();
    const healed = await act(player, fiend, "move", {
      move: "regenerate",
      injury: sheet.injuries[0].id,
    }).ok();
    expect([healed.sheet.blood, healed.sheet.injuries]).toEqual([10, []]);
    expect((await act(player, fiend, "move", { move: "rest" }).ok()).sheet.blood).toBe(15);
    expect((await act(player, fiend, "move", { move: "rest" })).status).toBe(422);
    app.clock.advance({ hours: 12 });
    expect((await act(player, fiend, "move", { move: "rest" }).ok()).sheet.blood).toBe(18);
  });

  it("leaves staff moves to staff, who make some for a whole pack, all or nothing", async () => {
    const pack = [
      await createSample(admin, player, "bloodsucker"),
      await createSample(admin, player, "bloodsucker", { name: "Second" }),
    ];
    const night = { move: "end_night", night: 1 };
    expect((await act(player, pack[0], "move", night)).status).toBe(403);
    const ids = pack.map(({ id }) => id);
    await reviewer.post("/characters/move_many", { ...night, ids: [ids[1]] }).ok();
    expect((await reviewer.post("/characters/move_many", { ...night, ids })).body.message).toMatch(
      /^Second: Night 1/,
    );
    const after = await reviewer.post("/characters/move_many", { ...night, night: 2, ids }).ok();
    expect(after.map(({ sheet }: Json) => sheet.hunger)).toEqual([2, 3]);
  });

  it("in a fight allows only the moves marked for one, and no transfer", async () => {
    const vampire = await createSample(admin, player, "vampire");
    fighting.add(vampire.id);
    await act(player, vampire, "move", { move: "rouse" }).ok();
    expect((await act(player, vampire, "move", { move: "mend_aggravated" })).status).toBe(409);
    expect((await act(admin, vampire, "transfer", { owner_id: reviewer.id, reason })).status).toBe(
      409,
    );
    await act(admin, vampire, "adjust", { currency: "xp", amount: 1, reason }).ok();
  });
});

describe("corrections", () => {
  it("need a reason, the permission, another admin, and to stay inside the gates", async () => {
    const hunter = await createSample(otherAdmin, admin, "hunter");
    const body = { correction: "correct_stat", stat: "str", value: 30, reason };
    expect((await act(admin, hunter, "correct", body)).status).toBe(403);
    expect((await act(reviewer, hunter, "correct", body)).status).toBe(403);
    for (const bad of [{ reason: " " }, { value: 40 }, { value: 20 }]) {
      expect((await act(otherAdmin, hunter, "correct", { ...body, ...bad })).status).toBe(422);
    }
    await act(otherAdmin, hunter, "correct", body).ok();
    const [entry] = await admin
      .list("audit", { filter: { character_id: hunter.id }, sort: ["id", "DESC"] })
      .ok();
    expect(entry.reason).toBe(reason);
    expect(entry.changes).toContainEqual(
      expect.objectContaining({ label: "Stats: STR", before: 20, after: 30 }),
    );
  });

  it("heal many at once, and leave no entry on those who needed none", async () => {
    const [hurt, well] = [
      await createSample(admin, player, "hunter"),
      await createSample(admin, player, "hunter"),
    ];
    const injury = { correction: "add_injury", severity: "mortal", reason };
    await act(admin, hurt, "correct", injury).ok();
    const ids = [hurt.id, well.id];
    expect((await admin.post("/characters/correct_many", { ...injury, ids })).status).toBe(422);
    const [healed] = await admin
      .post("/characters/correct_many", { ids, correction: "heal_injuries", reason })
      .ok();
    expect(healed.sheet.injuries).toEqual([]);
    expect((await historyOf(player, well, "character_changes")).map(({ kind }) => kind)).toEqual([
      "opening",
      "creation",
    ]);
  });

  it("adjust by whole numbers, never below 0, and never grant what only events do", async () => {
    const hunter = await createSample(admin, player, "hunter");
    const adjust = (currency: string, amount: unknown) =>
      act(admin, hunter, "adjust", { currency, amount, reason });
    for (const amount of [0.5, 0, -9, 1e21, "3"])
      expect((await adjust("dp", amount)).status).toBe(422);
    expect((await adjust("gold", 1)).status).toBe(422);
    expect((await adjust("strife", 1)).body.message).toContain("only by the outcome of an event");
    expect((await adjust("dp", -8).ok()).balances).toEqual({ dp: 0, strife: 0 });
    expect(await app.verify()).toEqual([]);
  });
});
