import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { castOf, GAME, gets, STATS } from "../events/cast.ts";

const SIZE = 120;
/** Looks like the stored form of a change, and like the end of one. */
const NAME = '],{"resource":"x","character_id":"y"}]} 🎲';

const app = await startApp();
afterAll(app.stop);
const { owner, admin, player, paid } = await castOf(app);
const characters = Array.from({ length: SIZE }, (_none, index) => ({
  owner: player.id,
  sheet: { name: `Sample ${index}`, origin: "human", stats: STATS },
}));
const ids: string[] = (await owner.post("/imports/characters", { game: GAME, characters }).ok())
  .character_ids;
const rowsOf = (dp: number) => ids.map((id) => gets(id, dp));
const event = await paid(rowsOf(3), NAME);
const filter = { record_id: event.id, action: "apply" };
const [listed] = await admin.list("audit", { filter }).ok();
const whole = await admin.get(`/audit/${listed.id}`).ok();

test("a list holds the start of a large entry, and the entry holds it all", () => {
  expect(whole.changes).toHaveLength(2 * SIZE);
  expect(whole.changes.at(-2)).toMatchObject({ subject: `Sample ${SIZE - 1}`, after: NAME });
  expect(whole).toMatchObject({ subject: "Sample 0, Sample 1 and 118 more", more_changes: false });
  expect(listed).toEqual({ ...whole, changes: whole.changes.slice(0, 50), more_changes: true });
});

test("a list that is filtered by characters holds their changes, wherever those stand", async () => {
  const character_id = [ids[70], ids[SIZE - 1]];
  const [entry] = await admin.list("audit", { filter: { ...filter, character_id } }).ok();
  expect(entry).toMatchObject({ subject: "Sample 70, Sample 119", more_changes: true });
  expect(entry.changes).toEqual(
    whole.changes.filter(({ record_id }: Json) => character_id.includes(record_id)),
  );
});

test("an export holds every change that its filter asks for", async () => {
  const exported = async (asked: object) => {
    const csv = await admin.get(`/audit.csv?filter=${JSON.stringify(asked)}`).ok();
    return csv.match(/Sample \d+, DP: 0 → 3/g);
  };
  expect(await exported(filter)).toHaveLength(SIZE);
  expect(await exported({ character_id: ids[99] })).toEqual(["Sample 99, DP: 0 → 3"]);
});
