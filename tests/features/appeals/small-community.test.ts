import { afterAll, expect, test } from "vitest";
import { rulesWithOnly } from "../../low-code/community.ts";
import { DELVERS } from "../../low-code/delvers.ts";
import { startApp } from "../../support/app.ts";
import { applyForCharacter, decide } from "../applications/forms.ts";
import { about, tilesOf } from "../comments/talk.ts";

const app = await startApp({ rules: await rulesWithOnly(DELVERS) });
afterAll(app.stop);
const owner = await app.user("owner");
const reason = "Sample reason";

async function denied() {
  const player = await app.user("player");
  const apply = () => applyForCharacter(player, { name: "Sample", weapon: "maul" }, "delvers").ok();
  app.dice.queue(...Array(12).fill(6));
  const application = await apply();
  await decide(owner, application, "deny", { notes: "No" }).ok();
  const record = about("applications", application);
  const appeal = () => player.post("/appeals", { ...record, grounds: "Sample grounds" }).ok();
  return { player, record, apply, appeal };
}

test("with one member of staff, an appeal says so and waits for a second", async () => {
  const { player, record, appeal } = await denied();
  const standing = await player.get(`/appeal_standing?${new URLSearchParams({ ...record })}`).ok();
  expect(standing).toEqual({ appeal: null, may_appeal: true, unheard: true });
  const { id, unheard } = await appeal();
  expect(unheard).toBe(true);
  expect(await tilesOf(player)).toEqual(["Your appeal waits for another member of staff"]);
  expect(await tilesOf(owner)).toEqual(["Appeal that nobody can decide"]);

  const second = await app.user("reviewer");
  expect([await tilesOf(owner), await tilesOf(second)]).toEqual([[], ["Appeal to decide"]]);
  await owner.post(`/users/${second.id}/suspend`, { reason }).ok();
  expect((await player.get(`/appeals/${id}`).ok()).unheard).toBe(true);
});

test("one set of rolled stats never makes two characters", async () => {
  const { player, apply, appeal } = await denied();
  const judge = await app.user("reviewer");
  const overturn = `/appeals/${(await appeal()).id}/overturn`;
  const heir = await apply();
  expect((await judge.post(overturn, { reason })).body.detail).toMatch(/rolled stats have passed/);
  await player.post(`/applications/${heir.id}/withdraw`).ok();
  await judge.post(overturn, { reason }).ok();
});

test.each(["pending", "approved"])("nor when an earlier denial is %s again", async (status) => {
  const { player, record, apply, appeal } = await denied();
  const judge = await app.user("reviewer");
  app.clock.advance({ days: 1 });
  const later = await apply();
  await decide(owner, later, "deny", { notes: "No" }).ok();
  const second = { ...about("applications", later), grounds: "Sample grounds" };
  const { id } = await player.post("/appeals", second).ok();

  await judge.post(`/appeals/${(await appeal()).id}/overturn`, { reason }).ok();
  if (status === "approved") {
    await decide(judge, { id: record.record_id, revision: 2 }, "approve").ok();
  }
  const refused = await judge.post(`/appeals/${id}/overturn`, { reason });
  expect([refused.status, refused.body.detail]).toEqual([409, expect.stringMatching(/rolled/)]);
});
