import { appendFile, cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import { castOf, GAME, gets, reason } from "./cast.ts";

const rules = await mkdtemp(join(tmpdir(), "rulewarden-events-"));
await cp(RULES_FOLDER, rules, { recursive: true });
await appendFile(
  join(rules, "games", GAME, "currencies.yaml"),
  "  doom: { label: Doom, visibility: staff_only }\n",
);
const app = await startApp({ rules });
afterAll(async () => {
  await app.stop();
  await rm(rules, { recursive: true });
});
const { admin, player, hunter, draft } = await castOf(app);

test("a staff-only column is unseen outside the staff view, and survives edits made there", async () => {
  const character_id = await hunter();
  const { path, rows } = await draft();
  const secret = { outcomes: [{ character_id, currencies: { dp: 1, doom: 9 } }] };
  expect((await admin.post(`${path}/set_outcomes`, secret)).status).toBe(422);
  await admin.staffView.post(`${path}/set_outcomes`, secret).ok();

  await admin.post(`${path}/set_outcomes`, { outcomes: [gets(character_id, 2)] }).ok();
  const seen = [
    await admin.post(`${path}/apply?preview=true`).ok(),
    await admin.get(`${path}/template`).ok(),
  ];
  await admin.post(`${path}/apply`).ok();
  await admin.post(`${path}/amend`, { outcomes: [gets(character_id, 3)], reason }).ok();
  expect(JSON.stringify([seen, await rows(), await rows(player)])).not.toMatch(/doom/i);
  const { balances } = await admin.staffView.get(`/characters/${character_id}`).ok();
  expect(balances).toMatchObject({ dp: 3, doom: 9 });
});

test("an amendment of a staff-only column alone shows the player nothing", async () => {
  const character_id = await hunter();
  const { path, rows } = await draft([gets(character_id, 1)]);
  await admin.post(`${path}/apply`).ok();
  const seen = () =>
    Promise.all([rows(player), player.get(path).ok(), player.get("/notices").ok()]);
  const before = await seen();
  app.clock.advance({ days: 1 });
  const outcomes = [{ character_id, currencies: { dp: 1, doom: 2 } }];
  await admin.staffView.post(`${path}/amend`, { outcomes, reason }).ok();
  expect(await seen()).toEqual(before);
  expect(await rows(admin.staffView)).toMatchObject([{ amended: true }]);
});
