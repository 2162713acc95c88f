import { afterAll, afterEach, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { castOf, GAME, gets, reason } from "../events/cast.ts";
import { csvOf, exportedRows } from "./exports.ts";

const app = await startApp();
afterAll(app.stop);
afterEach(async () => expect(await app.verify()).toEqual([]));
const { admin, second, player, draft, paid, read } = await castOf(app);

const PATH = `/imports/characters?game=${GAME}`;

function bring(...rows: string[]): Promise<Json> {
  const lines = rows.map((row) => `${row},Human,30,30,30,30,30,30,I,9,5`);
  const header = "Player,Name,Origin,str,agi,tec,dur,end,wil,Breakthrough,DP,Strife";
  return admin.postCsv(PATH, [header, ...lines].join("\n")).ok();
}

test("an undone import leaves retired sheets without balances, and can be made again", async () => {
  const { id, character_ids, event_id } = await bring("Pia,Aki", "Ren,Denji");
  const path = `/imports/${id}/undo`;
  expect((await player.post(path, { reason })).status).toBe(403);
  const { changes } = await admin.post(`${path}?preview=true`, { reason }).ok();
  expect(changes).toContainEqual(expect.objectContaining({ subject: "Aki", after: "Retired" }));
  expect((await read(character_ids[0])).status).toBe("active");

  expect(await admin.post(path, { reason }).ok()).toMatchObject({ characters: 2, undone: 2 });
  for (const made of character_ids) {
    expect(await read(made)).toMatchObject({ status: "retired", balances: { dp: 0, strife: 0 } });
  }
  expect((await admin.get(`/events/${event_id}`).ok()).status).toBe("reversed");
  const [entry] = await admin.list("audit", { sort: ["id", "DESC"], range: [0, 0] }).ok();
  expect(entry).toMatchObject({ label: "Undo import", reason });
  expect((await admin.post(path, { reason })).status).toBe(409);

  const again = await bring("Pia,Aki");
  const event = await draft();
  await admin.postCsv(`${event.path}/import`, "Character,DP\nAki,1").ok();
  expect((await event.rows())[0].character_id).toBe(again.character_ids[0]);
});

test("a character that has been played stops the undo, unless it is kept", async () => {
  const { id, character_ids } = await bring("Pia,Played", "Pia,Idle");
  await paid([gets(character_ids[0], 1)]);
  const { status, body } = await admin.post(`/imports/${id}/undo`, { reason });
  expect([status, body.message]).toEqual([
    409,
    expect.stringContaining("Played has been played since: Event payout on"),
  ]);
  expect((await read(character_ids[1])).status).toBe("active");

  await admin.post(`/imports/${id}/undo`, { reason, keep_played: true }).ok();
  expect(await read(character_ids[0])).toMatchObject({ status: "active", balances: { dp: 10 } });
  expect((await read(character_ids[1])).status).toBe("retired");
});

test("nobody undoes the import of their own character", async () => {
  const { id } = await bring("Noor,Himeno");
  expect((await second.post(`/imports/${id}/undo`, { reason })).status).toBe(403);
});

test("an export's ids tell one player's namesakes apart", async () => {
  const { character_ids } = await bring("Pia,Twin");
  const [row] = await exportedRows(admin, { game: GAME, id: character_ids[0] });
  const csv = csvOf(["a", "b"].map((Id) => ({ ...row, Id, Player: "Ren" })));
  expect((await admin.postCsv(PATH, csv).ok()).character_ids).toHaveLength(2);
  expect((await admin.postCsv(PATH, csv).ok()).skipped).toBe(2);
});

test("one step makes a link for each imported player who cannot sign in yet", async () => {
  await bring("Uma,First", "Uma,Second");
  const links = async (): Promise<Record<string, string>> => {
    const { secret } = await admin.post("/imports/password_links").ok();
    return Object.fromEntries(secret.split("\n").map((line: string) => line.split(": ")));
  };
  expect((await player.post("/imports/password_links")).status).toBe(403);
  const made = await links();
  // Noor is an admin too, and so not this admin's to manage.
  expect(Object.keys(made)).toEqual(["Pia", "Ren", "Uma"]);
  const token = made.Uma?.split("/").at(-1);
  const password = "a long enough password";
  expect((await app.visitor.post("/links/accept", { token, password }).ok()).name).toBe("Uma");
  expect(Object.keys(await links())).toEqual(["Pia", "Ren"]);
});
