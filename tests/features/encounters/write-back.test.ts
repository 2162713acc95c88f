import { afterAll, describe, expect, test } from "vitest";
import { openTable } from "../../games/table.ts";
import { WICK } from "../../low-code/community.ts";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { Bout, type Hero, reason } from "./arena.ts";
import { lampRules } from "./lamp-game.ts";

const app = await startApp({ rules: await lampRules() });
afterAll(app.stop);
const { admin, hero } = await openTable(app, "lamplighters", WICK);

async function alone(who: Hero, risk: string, consent = true) {
  const draft = { game: "lamplighters", name: "A round", risk };
  const bout = new Bout((await who.player.post("/encounters", draft).ok()).id, admin);
  await bout.join(who, { consent }).ok();
  const actor_id = (await bout.do(who.player, "start").ok()).actors[0].id;
  return {
    bout,
    act: (action: string) => bout.do(who.player, "act", { actor_id, action }).ok(),
    scorch: (burns: number) =>
      bout.do(admin, "act", { action: "scorch", target_id: actor_id, burns }).ok(),
    end: () => bout.do(who.player, "end").ok(),
  };
}

async function statusOf({ id }: Hero) {
  return (await admin.get(`/characters/${id}`).ok()).status;
}

describe("at a risk without lasting harm", () => {
  test("the same Oil buys nothing in three encounters at once, and no closing move pays", async () => {
    const wick = await hero();
    const rounds = [];
    for (let count = 0; count < 3; count++) rounds.push(await alone(wick, "practice"));
    for (const round of rounds) await round.act("trade");
    for (const round of rounds) await round.end();
    expect(await wick.sheet()).toMatchObject({ oil: 0, lamps: 0, salve: 1 });
  });

  test("nothing is healed, though the rules do not say which way the track is worse", async () => {
    const wick = await hero();
    await wick.correct("singe", {});
    const round = await alone(wick, "practice");
    await round.act("dress");
    await round.end();
    expect(await wick.sheet()).toMatchObject({ burns: 1, salve: 1 });
  });

  test.each([
    [true, ["A scar"]],
    [false, []],
  ])("with consent %s, declared harm leaves %j", async (consent, scars) => {
    const wick = await hero();
    const round = await alone(wick, "practice", consent);
    await round.scorch(1);
    await round.end();
    expect((await wick.sheet()).scars).toEqual(scars);
  });
});

describe("where harm lasts", () => {
  test("a trade that is paid for is written back", async () => {
    const wick = await hero();
    const round = await alone(wick, "ordinary");
    await round.act("trade");
    await round.end();
    expect(await wick.sheet()).toMatchObject({ oil: 0, lamps: 1, salve: 11 });
  });

  test.each(["trade", "call_in"])("%s, made on the sheet as well, pays once", async (move) => {
    const wick = await hero();
    const round = await alone(wick, "ordinary");
    await round.act(move);
    await round.act("sing");
    await wick.move(move).ok();
    await round.end();
    expect(await wick.sheet()).toMatchObject({ lamps: 1, songs: 1 });
    const filter = { character_id: wick.id };
    const changes: Json[] = await wick.player.list("character_changes", { filter }).ok();
    expect(changes.find(({ kind }) => kind === "fight").summary).toMatch(/no longer pay for/);
  });

  test("one salve dresses one burn", async () => {
    const wick = await hero();
    for (const _burn of [1, 2]) await wick.correct("singe", {});
    const round = await alone(wick, "ordinary");
    await wick.move("dress").ok();
    await round.act("dress");
    await round.end();
    expect((await wick.sheet()).burns).toBe(1);
  });

  test("a correction that leaves too little for the price costs the gain, and can be undone", async () => {
    const wick = await hero();
    const round = await alone(wick, "ordinary");
    await round.act("trade");
    await wick.correct("spill", {});
    await round.end();
    expect(await wick.sheet()).toMatchObject({ oil: 0, lamps: 0 });
    await round.bout.do(admin, "undo_write_back", { reason }).ok();
    expect(await wick.sheet()).toMatchObject({ oil: 3, lamps: 0 });
  });
});

describe("a sheet that meets an ending", () => {
  test("stops just short of it where nobody dies, and outlives its next change", async () => {
    const wick = await hero();
    const round = await alone(wick, "ordinary");
    await round.scorch(3);
    expect((await round.end()).may_die).toBe(false);
    expect(await wick.sheet()).toMatchObject({ burns: 2, scars: ["A scar"] });
    await wick.correct("spill", {});
    expect(await statusOf(wick)).toBe("active");
    expect((await round.bout.log()).at(-2).text).toMatch(/nobody dies at Ordinary risk/);
  });

  test("by the encounter and a correction together survives too", async () => {
    const wick = await hero();
    const round = await alone(wick, "ordinary");
    await round.scorch(2);
    await wick.correct("singe", {});
    await round.end();
    expect([await statusOf(wick), (await wick.sheet()).burns]).toEqual(["active", 2]);
  });

  test("does not keep what its death would have bought", async () => {
    const wick = await hero();
    const round = await alone(wick, "ordinary");
    await round.act("dash");
    await round.end();
    expect(await wick.sheet()).toMatchObject({ burns: 2, lamps: 0 });
  });

  test.each([false, true])("dies where the risk allows, healed meanwhile: %s", async (isHealed) => {
    const wick = await hero();
    await wick.correct("singe", {});
    const round = await alone(wick, "deadly");
    await round.scorch(2);
    if (isHealed) await wick.move("dress").ok();
    await round.end();
    expect(await statusOf(wick)).toBe("dead");
    expect(await app.verify()).toEqual([]);
  });
});
