import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { castOf, gets } from "./cast.ts";

const app = await startApp();
afterAll(app.stop);
const { admin, second, hunter, draft } = await castOf(app);
const [aki, zoe] = [await hunter("Aki Hayakawa"), await hunter("Zoë O'Neil")];
const twins = [await hunter("Twin"), await hunter("Twin", second)];

async function awardsFrom(csv: string) {
  const event = await draft();
  await admin.postCsv(`${event.path}/import`, csv).ok();
  return (await event.rows()).map((row) => [row.character_id, row.currencies, row.columns]);
}

async function complaintsAbout(csv: string): Promise<string[]> {
  const event = await draft();
  const { status, body } = await admin.postCsv(`${event.path}/import`, csv);
  expect([status, await event.rows()]).toEqual([422, []]);
  return Object.values(body.errors);
}

const injuries = [{ severity: "severe", location: "arm" }, { severity: "minor" }];
const AWARDS = [
  [aki, { dp: 3, strife: 1 }, { injuries, items: ["sword"] }],
  [zoe, { dp: 2, strife: 0 }, { reputation: "=Brave, mostly" }],
];

test.each([
  `character,dp,strife,injuries,items,reputation\n${aki},3,1,severe:arm;minor,sword,\n${zoe},2,0,,,"=Brave, mostly"`,
  `\ufeffRaid, night two;;;\r\n;;;\r\n CHARACTER ;Dp;Strife;Injuries;Items;Reputation;\r\naki  hayakawa;3,0;1;Severe (Arm), Minor;Sword;;\r\n;;;;\r\nZoe O’Neil;2;;;;=Brave, mostly;\r\n`,
  `Name\tItems\tInjuries\tDP\tStrife\tReputation\nAki Hayakawa\tSWORD\t"Severe arm\nMinor"\t+3\t1\t-\n\nZoë O'Neil\t\t\t2\t\t=Brave, mostly\n`,
])("spelling %# of one file gives the same rows", async (csv) => {
  expect(await awardsFrom(csv)).toEqual(AWARDS);
});

test("the template and the export come back unchanged, and hold no formula", async () => {
  const event = await draft(
    AWARDS.map(([character_id, currencies, columns]) => ({
      character_id,
      currencies,
      ...Object(columns),
    })),
  );
  const filter = encodeURIComponent(JSON.stringify({ event_id: event.id }));
  for (const path of [`${event.path}/template`, `/event_outcomes.csv?filter=${filter}`]) {
    const csv = await admin.get(path).ok();
    expect(csv).toContain(`"'=Brave, mostly"`);
    expect(await awardsFrom(csv)).toEqual(AWARDS);
  }
});

test("an import merges: other rows and other columns stay", async () => {
  const event = await draft([gets(aki, 1, { items: ["sword"] }), gets(zoe, 1)]);
  await admin.postCsv(`${event.path}/import`, "character,dp\nAki Hayakawa,7").ok();
  expect(await event.rows()).toMatchObject([
    { currencies: { dp: 7 }, columns: { items: ["sword"] } },
    { currencies: { dp: 1 } },
  ]);
});

test("every fault is named at once, with its row and the nearest match", async () => {
  const rows = [
    "Title",
    "character,dp,strfe,items",
    "Aki Hayakwa,1",
    "",
    "Zoe O'Neil,1.000,,Swrod",
  ];
  expect(await complaintsAbout([...rows, `${zoe},0.5`, "Twin,-2,,,stray"].join("\n"))).toEqual([
    'Row 2: There is no column "strfe". Did you mean "Strife"?',
    'Row 3: Character: There is no character "Aki Hayakwa". Did you mean "Aki Hayakawa"?',
    expect.stringMatching(/^Row 5 .*"1.000" could mean 1000 or 1\./),
    expect.stringMatching(/^Row 5 .*"Swrod". Did you mean "Sword"/),
    expect.stringMatching(/^Row 6 .*"0.5" is not a whole number/),
    expect.stringMatching(/^Row 6 .*Listed twice: also in row 5/),
    expect.stringMatching(/^Row 7: "stray" stands under no heading/),
    expect.stringMatching(/^Row 7: .*"Twin" could be Pia's .* or Noor's/),
    "Row 7: DP must be at least 0.",
  ]);
});

test("rows beyond a long run of blank ones are read", async () => {
  const gap = ",\n".repeat(1500);
  expect(await awardsFrom(`${gap}character,dp\n${aki},1\n${gap}${zoe},2`)).toHaveLength(2);
});

test("a Player column tells namesakes apart", async () => {
  expect((await awardsFrom("character,player,dp\nTwin,noor,1"))[0]?.[0]).toBe(twins[1]);
});

test.each([
  ["", "No row names the columns"],
  ["Aki Hayakawa,3", "No row names the columns"],
  ["character,dp\n", "no rows under this header"],
  ["charcter,dp\nTwin,1", 'Did you mean "Character"?'],
  ["character,dp,DP\nAki Hayakawa,1,2", "The column DP is there twice"],
  ["character,xp\nAki Hayakawa,1", 'There is no column "xp"'],
  ['character,dp\nTwin,1\n"Aki,1\nZoe,2', "Row 3: A quotation mark"],
  [`character,dp\n${"Twin,1\n".repeat(1001)}`, "at most 1000 rows"],
  [`character,dp${"\n".repeat(20_000)}`, "over 10000 rows"],
])("unusable file %# says why", async (csv, complaint) => {
  expect((await complaintsAbout(csv)).join(" ")).toContain(complaint);
});
