import { expect, test } from "vitest";
import type { Client, Json } from "../../support/client.ts";
import { openSmugglers } from "./smugglers.ts";

const { app, admin, hero, encounter } = await openSmugglers();
const onlooker = await app.user("player");

const CUNNING = /\b73\d\d\b/;
const BOUNTY = /\b91\d\d\b/;
const CRATES = [
  { label: "Tea", shown: "public" },
  { label: "Opium", shown: "owner_and_staff" },
];

/** Ids and hashes aside, since they could hold any digits. */
function wordsOf(answer: Json): string {
  return JSON.stringify(answer, (key, value) => (/id$|hash|seal/.test(key) ? undefined : value));
}

async function logOf(user: Client, encounter_id: string): Promise<string> {
  return wordsOf(
    await user.list("encounter_log", { filter: { encounter_id }, range: [0, 99] }).ok(),
  );
}

test("an open roll shows others its dice and outcome, and nothing that rests on a private value", async () => {
  const skiff = await hero({ cunning: 7300 });
  const own = await skiff.roll("sneak", {}, [4]);
  expect(own.summary).toBe("Sneaked with 7304");
  const refused = await onlooker.post(`/rolls/${own.id}/follow_up`, { follow_up: "heckle" });
  expect(refused.body.message).toBe("Something that you cannot see stands in the way.");
  await skiff.player.post(`/rolls/${own.id}/follow_up`, { follow_up: "gloat" }).ok();

  const seen = await onlooker.get(`/rolls/${own.id}`).ok();
  expect(wordsOf(seen)).not.toMatch(CUNNING);
  expect(seen).toMatchObject({ summary: "Sneak", steps: [{ summary: "Gloat" }] });
  expect(seen.checks[0]).toMatchObject({
    outcome: "win",
    dice: [{ faces: [4] }],
    figures: [
      { id: "face", value: 4, hidden: false },
      { id: "total", hidden: true, terms: [{ id: "die", value: 4 }] },
    ],
  });
  const { steps } = await skiff.player.get(`/rolls/${own.id}`).ok();
  expect(steps[0].summary).toBe("Gloats over 7304");
});

test("what is hidden does not depend on the value, even at its default", async () => {
  const skiff = await hero();
  const sneak = await skiff.roll("sneak", {}, [4]);
  expect((await onlooker.get(`/rolls/${sneak.id}`).ok()).summary).toBe("Sneak");
  const hide = await skiff.roll("hide", {}, [1]);
  expect(hide).toMatchObject({ summary: "Hide", held: [] });
  const change = await skiff.player.get(`/character_changes/${hide.change_id}`).ok();
  expect(wordsOf(change)).not.toMatch(/bounty/i);
  expect(await admin.staffView.get(`/rolls/${hide.id}`).ok()).toMatchObject({
    summary: "Hid from a bounty of 0",
    held: ["Bounty cannot be below 0. That change was left out."],
  });
});

test("a revealed value and a public entry are shown, and a private entry is not", async () => {
  const skiff = await hero({ cunning: 5, crates: CRATES });
  const [tea, opium] = (await skiff.sheet()).crates;
  const summaries = [];
  for (const [move, input] of [
    ["boast", {}],
    ["heave", { crate: tea.id }],
    ["heave", { crate: opium.id }],
  ] as const) {
    const { id } = await skiff.roll(move, input, [2]);
    summaries.push((await onlooker.get(`/rolls/${id}`).ok()).summary);
  }
  expect(summaries).toEqual(["Claims a Cunning of 6, and rolls 2", "Heaved Tea", "Heave"]);
});

test("an encounter's log, options and refusals follow the same rule", async () => {
  const crates = [CRATES[0], { label: "Informer", shown: "staff_only" }];
  const skiff = await hero({ cunning: 7300, bounty: 9100, crates });
  const raid = await encounter([skiff]);
  for (const move of ["sneak", "gloat", "hide"]) await raid.act(skiff, move).ok();
  await raid.act(null, "set_terms", { target_id: raid.idOf(skiff), edge: 7350 }).ok();
  const refused = await raid.act(skiff, "surrender");
  expect(refused.body.message).toBe("Something that you cannot see stands in the way.");

  for (const [user, seesCunning, seesBounty] of [
    [onlooker, false, false],
    [skiff.player, true, false],
    [admin, true, false],
    [admin.staffView, true, true],
  ] as const) {
    const [log, view] = [await logOf(user, raid.id), wordsOf(await raid.read(user))];
    expect([CUNNING.test(log), BOUNTY.test(log)]).toEqual([seesCunning, seesBounty]);
    expect([BOUNTY.test(view), view.includes("Informer")]).toEqual([seesBounty, seesBounty]);
  }
});

test("nothing that rests on an NPC's sheet is shown, though a character's would be", async () => {
  const skiff = await hero();
  const watch = { name: "Sample Watch", lamps: 5, crates: [{ label: "Warrant" }] };
  const raid = await encounter([skiff], [watch]);
  const { actors } = await raid.read();
  const heave = actors[1].options.find(({ action }: Json) => action === "heave");
  await raid.act(watch, "heave", { crate: heave.form.properties.crate.enum[0] }).ok();
  await raid.act(watch, "declare").ok();
  await raid.act(skiff, "declare", { target_id: raid.idOf(watch) }).ok();
  const [seen, whole] = [await logOf(skiff.player, raid.id), await logOf(admin, raid.id)];
  for (const secret of ["Warrant", '"label":"Bonus","value":20']) {
    expect([seen.includes(secret), whole.includes(secret)]).toEqual([false, true]);
  }
});

test("a roll made in private stays so when its move is later made open", async () => {
  const skiff = await hero();
  const before = await skiff.roll("brawl", {}, [1]);
  const [live] = await admin.list("rule_versions").ok();
  const stored: Json[] = await admin.get(`/rule_versions/${live.id}/files`).ok();
  const files = stored.map(({ path, text }) => ({
    path,
    text: text.replace("label: Brawl\n", "label: Brawl\n    open: true\n"),
  }));
  await admin.post("/rule_versions/publish", { files, based_on: live.id, reason: "Open" }).ok();
  const after = await skiff.roll("brawl", {}, [1]);
  const seen: Json[] = await onlooker.list("rolls", { filter: { character_id: skiff.id } }).ok();
  expect(seen.map(({ id }) => id)).toEqual([after.id]);
  expect((await onlooker.get(`/rolls/${before.id}`)).status).toBe(404);
});
