import { afterAll, expect, onTestFinished, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { type Client, type Json, listPath } from "../../support/client.ts";
import { withSamples } from "../../support/samples.ts";
import { getWorkbook, postWorkbook } from "../../support/workbooks.ts";
import { exportedRows, update, withoutIds } from "./exports.ts";

const GAMES = ["devil_hunter", "vampire_v5", "bloodsuckers"];

const app = await startApp();
afterAll(app.stop);
const { owner, as } = await withSamples(app);
const keeper = owner.staffView;

const [someone] = await keeper.list("characters", { filter: { game: GAMES[0] } }).ok();
const sheet = { background: '=1+1, "a"; b\n\n_x0041_ Zoë', private_background: "'=Hidden" };
await keeper.put(`/characters/${someone.id}`, { sheet }).ok();
const [vampire] = await keeper.list("characters", { filter: { game: GAMES[2] } }).ok();
await keeper.put(`/characters/${vampire.id}`, { sheet: { virtue: "-" } }).ok();

async function sheetsOf(client: Client, game: string): Promise<Json[]> {
  const records: Json[] = await client.list("characters", { filter: { game } }).ok();
  return records.map(({ name, owner_name, status, sheet, balances }) =>
    withoutIds({ name, owner_name, status, sheet, balances }),
  );
}

test.each(["csv", "xlsx"])(
  "the samples arrive whole in another community, as %s",
  async (format) => {
    const other = await startApp();
    onTestFinished(other.stop);
    const founder = (await other.user("owner", "Founder")).staffView;
    for (const game of GAMES) {
      const from = listPath(`characters.${format}`, { filter: { game } });
      const to = `/imports/characters?game=${game}`;
      if (format === "csv") await founder.postCsv(to, await keeper.get(from).ok()).ok();
      else await postWorkbook(founder, to, await getWorkbook(keeper, from)).ok();
      const expected = await sheetsOf(keeper, game);
      expect(expected.length).toBeGreaterThan(2);
      expect(await sheetsOf(founder, game)).toEqual(expected);
    }
    expect(await other.verify()).toEqual([]);
  },
);

test.each(GAMES)("an export of %s that nobody edited updates and imports nothing", async (game) => {
  const { body } = await update(keeper, game, await exportedRows(keeper, { game }));
  expect(body.message).toContain("nothing would change");
  const file = await getWorkbook(keeper, listPath("characters.xlsx", { filter: { game } }));
  const again = await postWorkbook(keeper, `/imports/update_sheets?game=${game}&reason=x`, file);
  expect(again.body.message).toContain("nothing would change");
  const imported = await postWorkbook(keeper, `/imports/characters?game=${game}`, file).ok();
  expect(imported.character_ids).toEqual([]);
});

test("one game's export begins with the columns of every export", async () => {
  const [plain = {}] = await exportedRows(keeper, {});
  const [whole = {}] = await exportedRows(keeper, { id: plain.Id, game: GAMES });
  expect(whole).toEqual(plain);
  const [ofOne = {}] = await exportedRows(keeper, { game: "vampire_v5" });
  const released = Object.keys(plain);
  expect(released.slice(0, 6)).toEqual(["Id", "Name", "Game", "Player", "Status", "Created"]);
  expect(Object.keys(ofOne).slice(0, released.length)).toEqual(released);
});

test("another player's export has empty cells for what is private", async () => {
  const name = someone.owner_name === "Sample player Ash" ? "Birch" : "Ash";
  const stranger = await as(`Sample player ${name}`);
  const [row] = await exportedRows(stranger, { game: GAMES[0], id: someone.id });
  expect(row).toMatchObject({
    Background: `'${sheet.background}`,
    "Private background": "",
    DP: "",
  });
});
