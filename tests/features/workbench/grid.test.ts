import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { sentences, startDraft, WEAPONS } from "./drafting.ts";

const app = await startApp();
afterAll(app.stop);
const keeper = await app.user("admin");
const path = WEAPONS;
const SETTINGS = "games/devil_hunter/settings.yaml";
const shipped = await (await startDraft(keeper)).textOf(path);

async function changesOf({ at }: { at: string }): Promise<string[]> {
  return sentences((await keeper.get(`${at}/plan`).ok()).changes);
}

test("a table is found by its label, and its cells are typed", async () => {
  const draft = await startDraft(keeper);
  const { files } = (await keeper.get(`${draft.at}/outline`).ok()).find(
    ({ id }: Json) => id === "devil_hunter",
  );
  expect(files).toContainEqual(expect.objectContaining({ path, label: "Weapons", view: "grid" }));
  const { columns, rows } = await draft.read("grid", path);
  expect(columns.find(({ id }: Json) => id === "kind").choices).toContain("Firearm");
  expect(rows.find(({ id }: Json) => id === "sword").cells).toMatchObject({
    label: "Sword",
    kind: "Melee",
    impact: "8",
  });
  expect((await (await app.user("reviewer")).get(`${draft.at}/grid?path=${path}`)).status).toBe(
    403,
  );
});

test("every table of every game is exported and imported without a change", async () => {
  const draft = await startDraft(keeper);
  const files = (await keeper.get(`${draft.at}/outline`).ok()).flatMap(({ files }: Json) => files);
  const grids = files.filter(({ view }: Json) => view === "grid");
  expect(grids.length).toBeGreaterThan(40);
  for (const { path } of grids) {
    const csv = await draft.read("export", path);
    expect((await draft.act("import_rows", { path, csv }).ok()).undo, path).toEqual([]);
  }
}, 120_000);

test("a cell changes one line, and undo keeps what a colleague changed since", async () => {
  const draft = await startDraft(keeper);
  const rows = [{ id: "sword", cells: { impact: "11" }, previous: { impact: "8" } }];
  const { undo } = await draft.act("set_cells", { path, rows }).ok();
  expect(await draft.textOf(path)).toBe(shipped.replace("impact: 8", "impact: 11"));
  expect(await changesOf(draft)).toEqual(["Sword: Impact 8 to 11"]);

  const late = [{ ...rows[0], cells: { impact: "3" } }];
  const refused = await draft.act("set_cells", { path, rows: late });
  expect(refused.text).toContain("Someone else has just made it");
  await draft.edit(path, "power: 48", "power: 47");
  await draft.act("undo", { files: undo }).ok();
  expect(await draft.textOf(path)).toBe(shipped.replace("power: 48", "power: 47"));
});

test("ten weapons are pasted, and each bad cell of a paste is named", async () => {
  const draft = await startDraft(keeper);
  const rows = Array.from({ length: 10 }, (_, index) => ({
    cells: { label: `Blade ${index}`, kind: "melee", impact: `${index}`, range: "Engaged" },
  }));
  const bad = [{ ...rows[0]?.cells, kind: "Mele", impact: "lots" }, { label: "Sword" }];
  const refused = await draft.act("set_cells", { path, rows: bad.map((cells) => ({ cells })) });
  expect(Object.keys(refused.body.errors)).toEqual([
    "rows.0.kind",
    "rows.0.impact",
    "rows.1.label",
  ]);
  expect(refused.body.errors["rows.0.kind"]).toContain('Did you mean "Melee"');
  expect(await draft.textOf(path)).toBe(shipped);

  await draft.act("set_cells", { path, rows }).ok();
  expect(await draft.textOf(path)).toContain(
    `${shipped}  blade_0: { label: Blade 0, kind: melee, impact: 0, range: engaged }\n`,
  );
  expect(await draft.problems()).toEqual([]);
  expect(await changesOf(draft)).toHaveLength(10);
});

test.for([
  ["commas", "Name,Impact,Kind,Range\nsword,9,Melee,Engaged\nÉpée,5,Melee,Engaged\n"],
  [
    "a German Excel",
    "\uFEFFName;Impact;Kind;Range\r\nSword;9;Melee;Engaged\r\nÉpée;5;Melee;Engaged\r\n;;;\r\n",
  ],
  ["a paste", "name\tIMPACT\tkind\trange\n Sword \t9\tmelee\tengaged\nÉpée\t5\tmelee\tengaged"],
])("a file is imported, as saved with %s", async ([, csv = ""]) => {
  const draft = await startDraft(keeper);
  await keeper.postCsv(`${draft.at}/import_rows?path=${path}`, csv).ok();
  expect(await draft.textOf(path)).toBe(
    `${shipped.replace("impact: 8", "impact: 9")}  epee: { label: Épée, kind: melee, impact: 5, range: engaged }\n`,
  );
});

test("a file that does not fit leaves the draft as it was", async () => {
  const draft = await startDraft(keeper);
  const csv = "Name,Impact,Range\nAxe,10,Engaged\nSword,x,Far off\nAxe,1,Engaged\n";
  const { status, text } = await draft.act("import_rows", { path, csv });
  expect(status).toBe(422);
  for (const cause of ["Impact", "Far off", "in the file twice"]) expect(text).toContain(cause);
  expect(await draft.textOf(path)).toBe(shipped);
});

test("text that a spreadsheet or YAML would run stays text", async () => {
  const draft = await startDraft(keeper);
  const label = "=1+1, *a: {b} #c";
  await draft.act("set_cells", { path, rows: [{ id: "axe", cells: { label } }] }).ok();
  const csv = await draft.read("export", path);
  expect(csv).toContain(`"'${label}"`);
  expect((await draft.act("import_rows", { path, csv }).ok()).undo).toEqual([]);
  expect(await changesOf(draft)).toEqual([expect.stringContaining(label)]);
});

test("rows are moved, retired and deleted", async () => {
  const draft = await startDraft(keeper);
  await draft.act("move_entry", { path, id: "axe", by: -1 }).ok();
  await draft.act("set_cells", { path, rows: [{ id: "axe", cells: { retired: "Yes" } }] }).ok();
  await draft.act("remove_entry", { path, id: "improvised_weapon" }).ok();
  const { rows } = await draft.read("grid", path);
  expect(
    rows
      .slice(0, 5)
      .map(({ id }: Json) => id)
      .join(),
  ).toBe("unarmed,knife,machete,axe,sword");
  expect(await draft.textOf(path)).toContain("impact: 9, range: engaged, retired: true }");
  await draft.act("revert_file", { path }).ok();
  expect((await keeper.get(draft.at).ok()).edits).toEqual([]);
});

test("a setting keeps its kind", async () => {
  const draft = await startDraft(keeper);
  const { rows } = await draft.read("grid", SETTINGS);
  const { id } = rows.find(({ cells }: Json) => /^\d+$/.test(cells.value));
  const set = (value: string) =>
    draft.act("set_cells", { path: SETTINGS, rows: [{ id, cells: { value } }] });
  expect((await set("many")).status).toBe(422);
  await set("77").ok();
  expect(await draft.textOf(SETTINGS)).toMatch(/value: 77\b/);
});

test("a table and a column are added, and a deleted table is restored", async () => {
  const draft = await startDraft(keeper);
  const { path } = await draft.act("add_table", { game: "devil_hunter", label: "Relics" }).ok();
  const field = { type: "choice", label: "Made for", table: "weapons" };
  await draft.act("set_field", { path, field }).ok();
  const rows = [{ cells: { label: "Fang", made_for: "Sword" } }];
  await draft.act("set_cells", { path, rows }).ok();
  expect(await draft.textOf(path)).toContain("relics:\n  fang: { label: Fang, made_for: sword }\n");
  expect(await draft.problems()).toEqual([]);

  await draft.act("remove_entry", { path: WEAPONS }).ok();
  expect(await draft.problems()).not.toEqual([]);
  await draft.act("revert_file", { path: WEAPONS }).ok();
  expect(await draft.problems()).toEqual([]);
});

test("a grid says so while its YAML cannot be read, and overwrites nothing", async () => {
  const draft = await startDraft(keeper, [path, "label: Knife,", "label: [Knife,"]);
  const refused = await draft.act("set_cells", { path, rows: [{ cells: { label: "Pike" } }] });
  expect([refused.status, refused.body.message]).toEqual([409, expect.stringContaining("YAML")]);
});
