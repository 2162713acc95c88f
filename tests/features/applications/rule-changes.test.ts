import { afterAll, expect, test } from "vitest";
import { readRuleFolder } from "../../../server/rule-folder.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { applyFor, applyForCharacter, approvedCharacter, decide, FIEND, HUNTER } from "./forms.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const shipped = await readRuleFolder(RULES_FOLDER);

/** Publishes the shipped rules with one edit. */
async function publish(file: string, from: string | RegExp, to: string): Promise<Json> {
  const files = shipped.map(({ path, text }) => ({
    path,
    text: path.endsWith(file) ? text.replace(from, to) : text,
  }));
  const based_on = (await owner.get("/me").ok()).rules_hash;
  return owner.post("/rule_versions/publish", { files, based_on, reason: "An experiment." }).ok();
}

test("new rules flag the applications that they would refuse, and then bind the approval", async () => {
  const player = await app.user("player");
  const twoWeapons = await applyForCharacter(player, HUNTER).ok();
  const oneWeapon = await applyForCharacter(player, FIEND).ok();
  const version = await publish(
    "devil_hunter/creation.yaml",
    "limit: settings.starting_weapons",
    "limit: count(weapons, weapon => weapon.kind == 'melee')",
  );
  expect(version.flagged).toBe(1);

  const refused = await decide(owner, twoWeapons, "approve");
  expect([refused.status, Object.keys(refused.body.errors)]).toEqual([422, ["data.weapons"]]);
  const approved = await decide(owner, oneWeapon, "approve").ok();
  expect(approved.decisions[0].rules_hash).toBe(version.id);
  expect(approved.revisions[0].rules_hash).not.toBe(version.id);
});

test("an application of a dropped kind can be read and denied, and not approved", async () => {
  const player = await app.user("player");
  const fiend = await approvedCharacter(player, owner, FIEND);
  const request = await applyFor(player, fiend, "exceptional_request", { request: "A boat." }).ok();
  expect(
    (await publish("devil_hunter/applications.yaml", / {2}exceptional_request:.*/s, "")).flagged,
  ).toBe(1);

  const read = await owner.get(`/applications/${request.id}`).ok();
  expect(read).toMatchObject({
    data: { request: "A boat." },
    review: { refusal: expect.stringContaining("no longer") },
  });
  expect((await decide(owner, request, "approve")).status).toBe(422);
  await decide(owner, request, "deny", { notes: "We stopped taking these." }).ok();
});

test("the limit on active characters holds on submission and on approval", async () => {
  await publish("platform/limits.yaml", "in a game,", "in a game, value: 1,");
  const player = await app.user("player");
  const [first, second] = [
    await applyForCharacter(player).ok(),
    await applyForCharacter(player, FIEND).ok(),
  ];
  const { character_id } = await decide(owner, first, "approve").ok();

  expect((await decide(owner, second, "approve")).status).toBe(409);
  expect((await applyForCharacter(player)).status).toBe(409);
  const [offer] = await player.get("/application_kinds?game=devil_hunter").ok();
  expect(offer.blocked).toContain("1 active character");

  await owner.post(`/characters/${character_id}/retire`, { reason: "To make room." }).ok();
  await decide(owner, second, "approve").ok();
});
