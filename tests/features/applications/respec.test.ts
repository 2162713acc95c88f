import { afterAll, afterEach, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import {
  act,
  createSample,
  historyOf,
  publishEdited,
  read,
  reason,
} from "../characters/fixture.ts";
import { applyFor, decide } from "./forms.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const owner = await app.user("owner");
const admin = await app.user("admin");
const [mara, theo] = [await app.user("reviewer"), await app.user("reviewer")];
const player = await app.user("player");

const STR = { stat: { target: "str" } };
const reread = ({ id }: Json) => admin.get(`/applications/${id}`).ok();
const undo = ({ id }: Json) => admin.post(`/applications/${id}/undo_approval`, { reason });

async function buy(character: Json, purchase: string, target?: string, more = {}): Promise<number> {
  return (await act(player, character, "buy", { purchase, target, ...more }).ok()).change_id;
}

function respec(character: Json, give_back: number[], bought: object[] = []) {
  return applyFor(player, character, "respec", { give_back, buy: bought });
}

/** Has 2 of its 8 DP left, after two tiers of Stealth for 2 and 4. */
async function sneak(): Promise<{ hunter: Json; tiers: [number, number] }> {
  const hunter = await createSample(admin, player, "hunter");
  const tiers = [await buy(hunter, "skill", "stealth"), await buy(hunter, "skill", "stealth")];
  return { hunter, tiers: tiers as [number, number] };
}

async function standing(hunter: Json): Promise<unknown[]> {
  const { sheet, balances } = await read(player, hunter);
  return [sheet.skills.stealth, sheet.stats.str, balances.dp];
}

test("a respec is priced, reviewed, granted in one step and undone in one", async () => {
  const { hunter, tiers } = await sneak();
  const data = { give_back: tiers, buy: [STR, STR, STR] };
  const quote = await act(player, hunter, "respec_quote", { data }).ok();
  expect(quote).toMatchObject({ refusal: null, before: { dp: 2 }, after: { dp: 5 } });
  expect(quote.returnable.map(({ amounts }: Json) => amounts.dp)).toEqual([4, 2]);
  expect(quote.offers).toContainEqual(expect.objectContaining({ summary: "STR to 24" }));

  const application = await respec(hunter, tiers, data.buy).ok();
  expect(application.title).toBe("Respec (2 given back, 3 bought)");
  const [queued] = await mara.list("applications", { filter: { status: "pending" } }).ok();
  expect(queued.review.respec.bought.at(-1)).toEqual({ summary: "STR to 23", amounts: { dp: -1 } });
  await decide(mara, application, "approve?preview=true").ok();
  expect(await standing(hunter)).toEqual(["specialist", 20, 2]);

  await decide(mara, application, "approve").ok();
  expect(await standing(hunter)).toEqual([undefined, 23, 5]);
  expect((await undo(application).ok()).status).toBe("undone");
  expect(await standing(hunter)).toEqual(["specialist", 20, 2]);

  const { returnable } = await act(player, hunter, "respec_quote").ok();
  const again = await respec(hunter, [returnable[0].id]).ok();
  await decide(mara, again, "approve").ok();
  expect(await standing(hunter)).toEqual(["trained", 20, 6]);
});

test("it is refused with the reason, and only the character's own purchases count", async () => {
  const { hunter, tiers } = await sneak();
  const [opening] = (await historyOf(player, hunter)).filter(({ kind }) => kind === "opening");
  const refusals: [number[], object[], string][] = [
    [[], [STR], "Pick a purchase"],
    [[tiers[0]], [], 'Give back "Stealth to Specialist" too.'],
    [[opening.change_id], [], "is not a purchase"],
    [(await sneak()).tiers, [], "is not a purchase"],
    [[tiers[1], tiers[1]], [], "Give back"],
    [[tiers[1]], Array(7).fill(STR), "This costs 1 DP, and the character has 0."],
    [[tiers[1]], [{ stat: { target: "agi" } }], "needs Breakthrough I"],
    [[tiers[1]], [{}], "Name one purchase"],
    [[tiers[1]], [{ wish: {} }], "wish"],
  ];
  for (const [ids, bought, words] of refusals) {
    const { status, body } = await respec(hunter, ids, bought);
    expect([status, body.message]).toEqual([422, expect.stringContaining(words)]);
  }
  const stranger = await app.user("player");
  expect((await act(stranger, hunter, "respec_quote")).status).toBe(403);
  expect((await applyFor(stranger, hunter, "respec", { give_back: tiers })).status).toBe(403);
});

test("staff do not review their own", async () => {
  const hunter = await createSample(admin, mara, "hunter");
  const { change_id } = await act(mara, hunter, "buy", { purchase: "stat", target: "str" }).ok();
  const application = await applyFor(mara, hunter, "respec", { give_back: [change_id] }).ok();
  expect((await decide(mara, application, "approve")).status).toBe(403);
  await decide(theo, application, "approve").ok();
});

test("a purchase is refunded once, whoever races for it", async () => {
  const { hunter, tiers } = await sneak();
  const [one, other] = [await respec(hunter, tiers).ok(), await respec(hunter, tiers, [STR]).ok()];
  const answers = await Promise.all([mara, theo].map((staff) => decide(staff, one, "approve")));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect((await decide(theo, other, "approve")).status).toBe(422);
  expect(await standing(hunter)).toEqual([undefined, 20, 8]);
});

test("a reversal in between stops it until it is revised", async () => {
  const { hunter, tiers } = await sneak();
  const application = await respec(hunter, tiers, [STR]).ok();
  await admin.post(`/character_changes/${tiers[1]}/reverse`, { reason }).ok();
  expect((await reread(application)).review.refusal).toContain("reversed or given back already");
  expect((await decide(mara, application, "approve")).status).toBe(422);

  await decide(mara, application, "request_changes", { notes: "One is gone." }).ok();
  const revision = { data: { give_back: [tiers[0]], buy: [STR] }, response: "Dropped it." };
  const revised = await player.post(`/applications/${application.id}/resubmit`, revision).ok();
  await decide(mara, revised, "approve").ok();
  expect(await standing(hunter)).toEqual([undefined, 21, 7]);
});

test("undoing is refused whole while the refund is spent, or the same is bought again", async () => {
  const { hunter, tiers } = await sneak();
  const application = await decide(mara, await respec(hunter, [tiers[1]]).ok(), "approve").ok();
  const rebought = await buy(hunter, "skill", "stealth");
  expect((await undo(application)).body.message).toContain("cannot be put back");
  await admin.post(`/character_changes/${rebought}/reverse`, { reason }).ok();

  const spent = await buy(hunter, "skill", "nerve");
  const { body } = await undo(application);
  expect(body.links).toEqual([
    { label: "Sample Hunter: Nerve to Specialist", link: expect.stringContaining(`=${spent}`) },
  ]);
  expect((await reread(application)).status).toBe("approved");
});

test("another game's reviewed and named purchases go too, but not what has been lost", async () => {
  const vampire = await createSample(admin, player, "vampire");
  await act(admin, vampire, "adjust", { currency: "xp", amount: 30, reason }).ok();
  const discipline = await applyFor(player, vampire, "discipline", { target: "celerity" }).ok();
  await decide(mara, discipline, "approve").ok();
  const lost = await buy(vampire, "specialty", "brawl", { name: "Holds" });
  const specialty = (await read(player, vampire)).sheet.specialties[0].id;
  await act(admin, vampire, "correct", { correction: "remove_specialty", specialty, reason }).ok();
  expect((await respec(vampire, [lost])).body.message).toContain("no longer on the sheet");

  const { returnable } = await act(player, vampire, "respec_quote").ok();
  const bought = [{ discipline: { target: "presence" } }, { new_advantage: { name: "Herd" } }];
  const before = await read(player, vampire);
  const application = await respec(vampire, [returnable[1].id], bought).ok();
  await decide(mara, application, "approve").ok();
  const { sheet } = await read(player, vampire);
  expect(sheet.disciplines).toMatchObject({ celerity: 1, presence: 1 });
  expect(sheet.advantages.at(-1).name).toBe("Herd");
  expect((await reread(discipline)).status).toBe("undone");

  await undo(application).ok();
  const after = await read(player, vampire);
  expect([after.sheet, after.balances]).toEqual([before.sheet, before.balances]);
});

test("a group's is asked for by a member who spends", async () => {
  const founder = await createSample(admin, player, "vampire");
  const founding = {
    game: "vampire_v5.coterie",
    character_id: founder.id,
    sheet: { name: "Docks" },
  };
  const coterie = await admin.post("/characters/create_group", founding).ok();
  await act(admin, coterie, "adjust", { currency: "xp", amount: 3, reason }).ok();
  const bought = await buy(coterie, "new_advantage", undefined, { name: "Haven" });
  const application = await respec(coterie, [bought], [{ new_advantage: { name: "Herd" } }]).ok();
  await decide(mara, application, "approve").ok();
  expect((await read(player, coterie)).sheet.advantages).toMatchObject([{ name: "Herd" }]);
});

test("a game without purchases takes none", async () => {
  expect((await respec(await createSample(admin, player, "bloodsucker"), [1])).status).toBe(422);
});

test("erasing its author takes the words and keeps the rest readable", async () => {
  const leaver = await app.user("player");
  const vampire = await createSample(admin, leaver, "vampire");
  await act(admin, vampire, "adjust", { currency: "xp", amount: 9, reason }).ok();
  const first = { purchase: "new_advantage", name: "Quince" };
  const { change_id } = await act(leaver, vampire, "buy", first).ok();
  const data = {
    give_back: [change_id],
    buy: [{ new_advantage: { name: "Medlar" } }],
    context: "Sloe",
  };
  const application = await applyFor(leaver, vampire, "respec", data).ok();
  await decide(mara, application, "approve").ok();
  await undo(application).ok();
  await owner.post(`/users/${leaver.id}/erase`, { reason }).ok();

  const erased = await reread(application);
  const left = [
    erased,
    await historyOf(admin, vampire, "character_changes"),
    await admin.list("audit").ok(),
  ];
  expect(JSON.stringify(left)).not.toMatch(/Quince|Medlar|Sloe/);
  expect(Object.keys(erased.data.buy[0])).toEqual(["new_advantage"]);
});

test("after a change of prices it refunds the old one and charges the new", async () => {
  const hunter = await createSample(admin, player, "hunter");
  const bought = await buy(hunter, "stat", "str");
  const application = await respec(hunter, [bought], [{ stat: { target: "wil" } }]).ok();
  const dearer = await publishEdited(owner, [
    ["breakthroughs.yaml", "stat_cost: 1,", "stat_cost: 3,"],
  ]);
  expect(dearer.status, dearer.body.message).toBe(200);
  expect((await reread(application)).review.counts_on).toEqual([{ label: "DP", amount: 2 }]);
  await decide(mara, application, "approve").ok();
  expect(await standing(hunter)).toEqual([undefined, 20, 5]);
  await undo(application).ok();
  expect(await standing(hunter)).toEqual([undefined, 21, 7]);
});
