import { expect, onTestFinished, test, vi } from "vitest";
import { openTable } from "../../games/table.ts";
import { BRUJAH } from "../../games/vampire-v5/cast.ts";
import type { Json } from "../../support/client.ts";
import { editedRules } from "../../support/edited-rules.ts";
import type { Phone } from "./phone.ts";
import { startPlaying } from "./players.ts";

const LONG = "A very long name 𝔁 ".repeat(5).slice(0, -1);
const RITE = `
  rite:
    label: Rite ${LONG}
    open: true
    input:
      count: { type: number, label: Count, min: -3, max: 50 }
      chant: { type: text, label: Chant ${LONG}, paragraph: true, max_length: 5000, optional: true }
      loud: { type: flag, label: Loud }
      art: { type: choice, table: omens, label: Omen }
      signs: { type: list, label: Signs, of: { type: choice, table: omens }, unique: true, max: 3, optional: true }
      words: { type: list, label: Words, of: { type: text }, max: 2, optional: true }
      gifts:
        type: list
        label: Gifts
        optional: true
        of:
          type: record
          fields:
            what: { type: text, label: What }
            cursed: { type: flag, label: Cursed }
      weights: { type: map, table: attributes, label: Weights, optional: true, of: { type: number, optional: true } }
    checks: { roll: { check: omen, with: {} } }
    summary: A rite
`;
const OMENS = Array.from({ length: 130 }, (_, n) => `  omen_${n}: { label: ${LONG} ${n} }`);

const rules = await editedRules({
  "vampire_v5/tables.yaml": (text) => `${text}\n  omens: { label: Omens }\n`,
  "vampire_v5/omens.yaml": () => `omens:\n${OMENS.join("\n")}\n`,
  "vampire_v5/checks.yaml": (text) =>
    `${text}\n  omen:\n    label: Omen\n    input: {}\n    dice: { die: { label: Die, count: 1, sides: 6 } }\n`,
  "vampire_v5/moves.yaml": (text) => text + RITE,
  "vampire_v5/encounters.yaml": (text) => text.replace("[test,", "[rite, test,"),
});

const { app, owner, phoneOf } = await startPlaying({ rules });
const { hero, encounter } = await openTable(app, "vampire_v5", BRUJAH);

async function openRite() {
  const vampire = await hero();
  const conflict = await encounter([vampire, await hero()]);
  const phone = await (await phoneOf(vampire)).use("play");
  await phone.press(/^Rite/);
  return { vampire, conflict, phone };
}

/** The omens' labels are too long for an option, and differ only in the line under it. */
async function pickOmens(phone: Phone, field: string, ...numbers: number[]): Promise<void> {
  const isOmen = (number: number) => (option: Json) =>
    option.label.startsWith(field) && option.description.endsWith(` ${number}`);
  const find = () => phone.menus.find(({ options }) => options.some(isOmen(numbers[0])));
  while (phone.labels.includes("‹ Previous")) await phone.press("‹ Previous");
  while (!find()) await phone.press(/^More/);
  const values = numbers.map((number) => find().options.find(isOmen(number)).value);
  await phone.choose(find(), values);
}

test("every kind of input reaches the action, from long lists and under long labels", async () => {
  const act = app.runtime.actionsOn("encounters").find(({ name }) => name === "act");
  const run = vi.spyOn(act, "run");
  onTestFinished(() => run.mockRestore());
  const { phone } = await openRite();
  await pickOmens(phone, "Omen", 3);
  await pickOmens(phone, "Omen", 129);
  await pickOmens(phone, "Signs", 1, 2);
  await pickOmens(phone, "Signs", 77);
  await phone.type(/^Count/, " -2 ");
  await phone.type(/^Chant/, "𝔁\n".repeat(1300));
  await phone.press("Loud: No");
  for (const _entry of [1, 2]) await phone.press("Add to Words");
  await phone.type(/^Words 1/, "first");
  await phone.type(/^Words 2/, "second");
  await phone.press("Remove Words 2");
  await phone.press("Add to Gifts");
  await phone.type(/^Gifts 1 › What/, "A ring");
  await phone.press("Gifts 1 › Cursed: No");
  await phone.type(/^Weights › Wits/, "4");
  await phone.press(/^Rite/);
  expect(phone.content).toMatch(/^✅ Done/);
  expect(run.mock.calls.map(([{ input }]) => input)).toEqual([
    {
      action: "rite",
      actor_id: expect.any(String),
      count: -2,
      chant: "𝔁\n".repeat(1300),
      loud: true,
      art: "omen_129",
      signs: ["omen_1", "omen_2", "omen_77"],
      words: ["first"],
      gifts: [{ what: "A ring", cursed: true }],
      weights: { wits: 4 },
    },
  ]);
});

test("bad input is named, and nothing that was entered is lost", async () => {
  const { phone } = await openRite();
  await phone.type(/^Chant/, "Kept words");
  expect((await phone.type(/^Count/, "many")).content).toContain("Count takes a number.");
  await phone.type(/^Count/, "51");
  await phone.press(/^Rite/);
  expect(phone.content).toMatch(/^⚠️.*Omen is required[\s\S]*Kept words/);
  expect(phone.content).toMatch(/^⚠️.*Count.*50/);
});

test("two quick changes both count, and a repeated one counts once", async () => {
  const { phone } = await openRite();
  await phone.type(/^Count/, "1");
  await phone.press("Loud: No");
  const [add, gift] = ["Add to Words", "Add to Gifts"];
  await Promise.all([add, add, gift].map((label) => phone.copy().press(label)));
  await phone.press("Loud: Yes");
  expect(phone.content).toMatch(/Words\*\*: 1 in the list[\s\S]*Gifts\*\*: 1 in the list/);
});

test("an id that was never drawn is answered without a fault of the server", async () => {
  const { phone } = await openRite();
  const board = await phone.copy().press("Back");
  const start = board.buttons.find(({ label }) => label?.startsWith("Rite"));
  for (const control of [start, phone.menus[0], ...phone.buttons]) {
    const words = control.custom_id.split(" ");
    for (let position = 1; position < words.length; position += 1) {
      for (const odd of ["", "999999999", "constructor"]) {
        const custom_id = words.with(position, odd).join(" ");
        const { content } = await phone.copy().click({ ...start, custom_id });
        expect(content).not.toMatch(/went wrong|✅/);
      }
    }
  }
});

test("a form is in its player's download, goes with an erasure, and closes after a day", async () => {
  const { vampire, conflict, phone } = await openRite();
  await phone.type(/^Chant/, "Half-typed words");
  expect((await vampire.player.get("/account/data")).text).toContain("Half-typed words");
  await conflict.end();
  await owner.post(`/users/${vampire.player.id}/erase`, { reason: "Asked" }).ok();
  expect(await app.store.db.selectFrom("discord_forms").selectAll().execute()).toEqual([]);

  const other = await openRite();
  app.clock.advance({ hours: 25 });
  expect((await other.phone.press(/^Rite/)).content).toMatch(/has closed/);
});
