import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { readSheet } from "read-excel-file/node";
import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Answer } from "../../support/client.ts";
import { getWorkbook, postWorkbook, workbookOf } from "../../support/workbooks.ts";
import { castOf, GAME, gets } from "../events/cast.ts";

const app = await startApp();
afterAll(app.stop);
const { owner, admin, player, hunter, draft, read } = await castOf(app);
const zoe = await hunter("Zoë");

const PATH = `/imports/characters?game=${GAME}`;
const HEADER = "Player,Name,Origin,str,agi,tec,dur,end,wil";
const SHEET = "xl/worksheets/sheet1.xml";

function complaints({ body }: Answer): string[] {
  return Object.values(body.errors);
}

async function tampered(edit: (xml: string) => string): Promise<Uint8Array> {
  const parts = unzipSync(
    await workbookOf([
      ["Character", "DP"],
      ["Zoë", 7],
    ]),
  );
  return zipSync({ ...parts, [SHEET]: strToU8(edit(strFromU8(parts[SHEET] as Uint8Array))) });
}

test("a workbook's numbers and dates are read as they are, under a title", async () => {
  const file = await workbookOf([
    ["Our hunters"],
    [],
    [...HEADER.split(","), "Last rest", "DP"],
    ["Pia", "=Kishibe", "Human", 25, 25, 25, 25, 25, 25, new Date("1970-01-03"), 0.1 * 3 * 10],
  ]);
  const { character_ids } = await postWorkbook(admin, PATH, file).ok();
  expect(await read(character_ids[0])).toMatchObject({
    sheet: { name: "=Kishibe", last_rest: 2 },
    balances: { dp: 3 },
  });
  expect((await postWorkbook(player, PATH, file)).status).toBe(403);
});

test("an event's template and a rule table come back as workbooks, whose text is text", async () => {
  const event = await draft([gets(zoe, 2, { reputation: "=Brave" })]);
  const template = await getWorkbook(admin, `${event.path}/template?format=xlsx`);
  expect((await readSheet(template))[1]).toEqual(expect.arrayContaining(["Zoë", 2, "=Brave"]));
  expect(strFromU8(unzipSync(template)[SHEET] as Uint8Array)).not.toContain("<f>");
  const copy = await draft();
  await postWorkbook(admin, `${copy.path}/import`, template).ok();
  expect((await copy.rows())[0].cells).toEqual((await event.rows())[0].cells);

  const { id } = await owner.post("/rule_drafts", { name: "Sample draft" }).ok();
  const table = `path=games/${GAME}/weapons.yaml`;
  const weapons = await getWorkbook(owner, `/rule_drafts/${id}/export?${table}&format=xlsx`);
  const back = await postWorkbook(owner, `/rule_drafts/${id}/import_rows?${table}`, weapons).ok();
  expect(back.undo).toEqual([]);
});

test.each<[string, () => Promise<Uint8Array> | Uint8Array]>([
  ["is no .xlsx file", () => strToU8("Character,DP\nZoë,1")],
  ["limit of 25 MB", () => tampered((xml) => xml + " ".repeat(26 * 1024 * 1024))],
  ['"#REF!" is not', () => tampered((xml) => xml.replace('"B2"><v>7', '"B2" t="e"><v>#REF!'))],
  ["over 2000 cells", () => tampered((xml) => xml.replace('"B2"', '"XFD2"'))],
])("a bad workbook is refused: %s", async (complaint, make) => {
  const { status, body } = await postWorkbook(
    admin,
    `${(await draft()).path}/import`,
    await make(),
  );
  expect([status, body.message]).toEqual([422, expect.stringContaining(complaint)]);
});

test("UTF-16 is text by its byte order mark, and no other encoding is guessed at", async () => {
  const text = "Character\tDP\r\nZoë\t4\r\n";
  const marked = Buffer.from(`\ufeff${text}`, "utf16le");
  for (const bytes of [marked, Buffer.from(marked).swap16()]) {
    const event = await draft();
    await admin.postCsv(`${event.path}/import`, bytes).ok();
    expect((await event.rows())[0].currencies.dp).toBe(4);
  }
  const { path } = await draft();
  const old = Buffer.from(text, "latin1");
  expect((await admin.postCsv(`${path}/import`, old)).body.message).toContain("not UTF-8");
  const declared = admin.with({ "content-type": "text/csv; charset=iso-8859-1" });
  await declared.send("POST", `${path}/import`, old).ok();
});

test("staff match or leave out the columns and rows that a refusal offers", async () => {
  const event = await draft();
  const csv = "Character,Points,Notes,Date\nZoë,3,Late,2030-01-31,aside\nTotal,3";
  const refused = await admin.postCsv(`${event.path}/import`, csv);
  expect(complaints(refused).join(" ")).not.toContain("Did you mean");
  expect(refused.body.table).toEqual({
    stray_columns: ["Points", "Notes", "Date", ""].map((heading, at) => ({
      heading,
      number: at + 2,
    })),
    free_headings: expect.arrayContaining([{ id: "dp", label: "DP" }]),
    bad_rows: [2, 3],
  });
  const columns = JSON.stringify({ 2: "dp", 3: "", 4: "", 5: "" });
  await admin.postCsv(`${event.path}/import?columns=${columns}&skip_rows=[3]`, csv).ok();
  expect(await event.rows()).toMatchObject([{ character_id: zoe, currencies: { dp: 3 } }]);
});

test.each([
  ["Player,Pia\nName,Aki\nOrigin,Human", "The headings run down the first column."],
  ["Character,DP\nZoë,3", "Add the column Player."],
  ["Dear staff, here is my sheet.", "No row names the columns."],
])("a file of the wrong shape is told which is wanted: %#", async (csv, cause) => {
  const { body } = await admin.postCsv(PATH, csv);
  expect(body.message).toContain(
    `${cause} The file needs one row of headings, with at least Player and Name, and under it one row for each character.`,
  );
});

test("a bad cell hides none of its row's other faults, and causes none", async () => {
  const csv = [
    `${HEADER},Breakthrough,DP`,
    "Pia,One,Human,lots,99,-1,25,25,25,,x",
    "Pia,Two,Human,45,25,25,25,25,25,2,",
  ].join("\n");
  expect(complaints(await admin.postCsv(PATH, csv))).toEqual([
    expect.stringMatching(/^Row 2 .*"lots"/),
    expect.stringMatching(/^Row 2 .*DP: "x"/),
    expect.stringMatching(/^Row 2 .*at least 0/),
    expect.stringMatching(/^Row 2 .*ceiling/),
    'Row 3 (Two): Breakthrough: There is no choice "2". There are: 0, I, II, III, IV.',
  ]);
});
