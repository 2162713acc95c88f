import { afterAll, afterEach, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { editedRules } from "../../support/edited-rules.ts";
import { castOf, GAME, reason, STATS } from "../events/cast.ts";
import { type Cells, csvOf, exportedRows, update } from "./exports.ts";

const FIELDS = `
  nickname: { type: text, label: Status, optional: true, descriptive: true }
  orders: { type: text, label: Orders, optional: true, descriptive: true, visibility: staff_only }
  luck: { type: number, label: Luck, default: 0 }
  fame: { type: number, label: Fame, default: 0 }
  debt: { type: number, label: Debt, default: 0 }
  age: { type: number, label: Age, default: 0 }
`;
const CORRECTIONS = `
  set_luck:
    label: Set luck
    input: { value: { type: number } }
    effects: [{ set: luck, value: input.value }, { add: fame, value: 1 }]
  set_debt:
    label: Set debt
    input: { value: { type: number } }
    cost: { dp: -1 }
    effects: [{ set: debt, value: input.value }]
`;
const rules = await editedRules({
  "devil_hunter/sheet.yaml": (text) => text + FIELDS,
  "devil_hunter/corrections.yaml": (text) => text + CORRECTIONS,
});
const app = await startApp({ rules });
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { owner, admin, player, hunter, read } = await castOf(app);

async function edited(id: string, cells: Cells, as: Client = admin, game = GAME): Promise<Cells> {
  const [row] = await exportedRows(as, { game, id });
  return { ...row, ...cells };
}

async function complaints(rows: Cells[], as: Client = admin): Promise<string[]> {
  const { status, body } = await update(as, GAME, rows);
  expect(status).toBe(422);
  return Object.values(body.errors);
}

async function veteran(game: string, sheet: object): Promise<string> {
  const characters = [{ owner: player.id, sheet }];
  return (await owner.post("/imports/characters", { game, characters }).ok()).character_ids[0];
}

function history(character_id: string): Promise<Json[]> {
  return admin.list("character_changes", { filter: { character_id }, sort: ["id", "ASC"] }).ok();
}

test("edited cells become text edits and corrections, under one reason and one preview", async () => {
  const [aki, denji, idle] = [await hunter(), await hunter(), await hunter()];
  const rows = [
    await edited(aki, { Name: "Aki", "Stats: AGI": "31", "Skills: Stealth": "trained" }),
    await edited(denji, { Weapons: "Sword; Sword", Injuries: "Minor (Arm)", Loot: "A tooth" }),
    await edited(idle, {}),
  ];
  const { changes } = await update(admin, GAME, rows, "&preview=true").ok();
  expect(changes).toContainEqual(expect.objectContaining({ before: 25, after: 31 }));
  expect((await read(aki)).sheet.stats.agi).toBe(25);

  const answer = await update(admin, GAME, rows).ok();
  expect(answer).toEqual({ character_ids: [aki, denji], unchanged: 1 });
  expect((await read(aki)).sheet).toMatchObject({
    name: "Aki",
    stats: { ...STATS, agi: 31 },
    skills: { stealth: "trained" },
  });
  expect((await read(denji)).sheet).toMatchObject({
    weapons: ["sword", "sword"],
    injuries: [{ severity: "minor", location: "arm", day: expect.any(Number) }],
    loot: [{ name: "A tooth" }],
  });
  const [, ...made] = await history(aki);
  expect(made.map((it) => [it.kind, it.reason])).toEqual(
    ["edit", "correction", "correction"].map((kind) => [kind, reason]),
  );
  await admin.post(`/character_changes/${made[1].id}/reverse`, { reason }).ok();
  expect((await read(aki)).sheet.stats.agi).toBe(25);

  const again = await edited(denji, { Weapons: "Sword", Injuries: "", Loot: "A claw" });
  await update(admin, GAME, [again]).ok();
  expect((await read(denji)).sheet).toMatchObject({
    weapons: ["sword"],
    injuries: [],
    loot: [{ name: "A claw" }],
  });
});

test("each cell that cannot be changed is named, and nothing happens", async () => {
  const [fine, bad] = [await hunter(), await hunter("Bad")];
  const cells = { DP: "5", Status: "Dead", Age: "30", Luck: "2", Debt: "1", Origin: "Humna" };
  const rows = [
    await edited(fine, { "Stats: AGI": "30" }),
    await edited(bad, { ...cells, "Stats: AGI": "99" }),
  ];
  expect(await complaints(rows)).toEqual([
    expect.stringMatching(/^Row 3 \(Bad\): Status: It is active/),
    expect.stringContaining("DP: An update never changes a balance"),
    expect.stringContaining('Did you mean "Human"'),
    expect.stringMatching(/Stats: AGI: No correction sets this\..*ceiling/),
    expect.stringContaining('Luck: No correction sets this. "Set luck" would also change Fame.'),
    expect.stringContaining('"Set debt" would also change a balance.'),
    "Row 3 (Bad): Age: No correction sets this.",
  ]);
  expect((await read(fine)).sheet.stats.agi).toBe(25);

  await update(admin, GAME, [await edited(bad, { Luck: "2", Fame: "1" })]).ok();
  expect((await read(bad)).sheet).toMatchObject({ luck: 2, fame: 1 });
});

test("a row that changed since the export is refused, and can be left out", async () => {
  const [busy, quiet] = [await hunter(), await hunter()];
  const rows = [
    await edited(busy, { Background: "New" }),
    await edited(quiet, { Background: "New" }),
  ];
  await player.put(`/characters/${busy}`, { sheet: { background: "Their own" } }).ok();
  expect(await complaints(rows)).toEqual([expect.stringContaining("changed since the export")]);
  await update(admin, GAME, rows, "&skip_rows=[2]").ok();
  expect((await read(busy)).sheet.background).toBe("Their own");
  expect((await read(quiet)).sheet.background).toBe("New");
});

test("nobody corrects their own, and strangers, repeats and other files are refused", async () => {
  const [own, other] = [await hunter("Own", admin), await hunter()];
  const row = await edited(other, { Background: "Twice" });
  const rows = [await edited(own, { "Stats: AGI": "30" }), row, row, { ...row, Id: "x" }];
  expect(await complaints(rows)).toEqual([
    expect.stringContaining("your own"),
    expect.stringContaining("also in row 3"),
    expect.stringContaining('no character with the Id "x"'),
  ]);
  expect((await update(player, GAME, [row])).status).toBe(403);
  expect((await complaints([{ Name: "Own", Player: "Mara" }]))[0]).toContain("Id and Version");
});

test("what is staff only is neither exported nor changed without the staff view", async () => {
  const id = await veteran(GAME, { name: "Spy", origin: "human", stats: STATS, orders: "Watch" });
  const plain = await edited(id, { "Sheet: nickname": "Quiet" });
  expect(plain).not.toHaveProperty("Orders");
  expect((await complaints([plain], admin.staffView))[0]).toContain("Switch the staff view");
  expect((await complaints([{ ...plain, Orders: "Watch" }]))[0]).toContain("needs the staff view");
  await update(admin, GAME, [plain]).ok();
  await update(admin.staffView, GAME, [await edited(id, { Orders: "Wait" }, admin.staffView)]).ok();
  const { sheet } = await admin.staffView.get(`/characters/${id}`).ok();
  expect(sheet).toMatchObject({ nickname: "Quiet", orders: "Wait" });
});

test("a record is edited in place, in its list's cell or in a numbered column", async () => {
  const game = "bloodsuckers";
  const blank = await admin.get(`/imports/template?game=${game}`).ok();
  const traits = [...blank.matchAll(/"(Traits: [^"]+)"/g)].map(([, heading]) => [heading, "2"]);
  const given = { Player: "Pia", Name: "Vlad", Virtue: "Kind", Vice: "Proud" };
  const { rows } = (await admin.get("/rules").ok()).games.find((it: Json) => it.id === game);
  const [kind] = rows.skill_kinds;
  const lists = {
    Skills: `Guns (${kind.label} / 2); Cars (${kind.label} / 1)`,
    Memories: "One; Two; Three",
  };
  const csv = csvOf([{ ...given, ...Object.fromEntries(traits), ...lists }]);
  const [id] = (await admin.postCsv(`/imports/characters?game=${game}`, csv).ok()).character_ids;
  const before = (await read(id)).sheet;

  const Skills = `Cars (${kind.label} / 1); Rifles (${kind.label} / 3)`;
  const cells = { Skills, "Memories 2: Memory": "Second", Wounds: "1", Hunger: "2" };
  await update(admin, game, [await edited(id, cells, admin, game)]).ok();
  expect((await read(id)).sheet).toEqual({
    ...before,
    wounds: 1,
    hunger: 2,
    skills: before.skills.with(0, { ...before.skills[0], name: "Rifles", bonus: 3 }),
    memories: before.memories.with(1, { ...before.memories[1], text: "Second" }),
  });
});
