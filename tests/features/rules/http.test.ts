import { afterAll, expect, it } from "vitest";
import type { RuleFile } from "../../../server/compiler/index.ts";
import { syncFolder } from "../../../server/features/rules/index.ts";
import type { Feature } from "../../../server/runtime/index.ts";
import { edited, hashOf, SAMPLE } from "../../compiler/fixture.ts";
import { RULES_FOLDER, startApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";

const judge: Feature = {
  async reviewRules(_context, next) {
    const impact = next.games[0]?.rows.weapons?.[0]?.impact;
    if (impact === 66) return [{ verdict: "veto", message: "Sample Hero needs the old Sword." }];
    return impact === 55 ? [{ verdict: "flag", message: "Sample Hero is over budget." }] : [];
  },
};

const app = await startApp({ extraFeatures: [judge] });
afterAll(app.stop);
await syncFolder(app.runtime, RULES_FOLDER);
const owner = await app.user("owner");
const admin = await app.user("admin");
const player = await app.user("player");

const live = async (): Promise<string> => (await player.get("/me").ok()).rules_hash;
const sword = (impact: number | string) => edited(["weapons", "impact: 8", `impact: ${impact}`]);
async function publish(by: Client, files: RuleFile[], rest = {}, query = "") {
  const body = { files, reason: "Balance", based_on: await live(), ...rest };
  return by.post(`/rule_versions/publish${query}`, body);
}

it("serves the live rules with an ETag, and to visitors only if the rulebook is public", async () => {
  const { body, headers } = await player.get("/rules");
  expect(headers.get("etag")).toBe(`"${body.hash}"`);
  const revalidating = { "if-none-match": `"${body.hash}"`, "cache-control": "max-age=0" };
  expect((await player.with(revalidating).get("/rules")).status).toBe(304);

  expect((await app.visitor.get("/rules")).status).toBe(401);
  await owner.put("/settings/community", { public_rulebook: true }).ok();
  expect((await app.visitor.get("/rules").ok()).hash).toBe(body.hash);
  expect((await app.visitor.get(`/rules?hash=${body.hash}`)).status).toBe(401);
});

it("publishes with no restart, and keeps the old version, the text and the reason", async () => {
  const before = await live();
  const { body } = await publish(admin, SAMPLE);
  expect(body).toMatchObject({
    id: hashOf(SAMPLE),
    live: true,
    publications: [{ source: "console", user_name: admin.name, reason: "Balance" }],
  });
  expect((await player.get("/rules").ok()).games[0].label).toBe("Duel");
  expect((await player.get(`/rules?hash=${before}`).ok()).hash).toBe(before);
  expect(await admin.get(`/rule_versions/${body.id}/files`).ok()).toEqual(SAMPLE);
  expect(await player.get(`/rule_versions/${body.id}`).ok()).not.toHaveProperty("publications");
  const [entry] = await admin.list("audit", { sort: ["id", "DESC"] }).ok();
  expect(entry).toMatchObject({ action: "publish", reason: "Balance" });
});

it("says that the folder is no longer live, until it is published again", async () => {
  await publish(admin, sword(3));
  expect((await admin.get("/rules/status").ok()).state).toBe("diverged");
  expect((await player.get("/rules/status")).status).toBe(403);
  await admin.post("/rule_versions/publish_folder", { reason: "Back to the folder" }).ok();
  expect((await admin.get("/rules/status").ok()).state).toBe("in_step");
});

it.each([
  ["a player", () => publish(player, sword(4)), 403, /permission/],
  ["no reason", () => publish(admin, sword(4), { reason: " " }), 422, /Reason/],
  ["a stale base", () => publish(admin, sword(4), { based_on: "old" }), 409, /meanwhile/],
  ["broken files", () => publish(admin, sword("eight")), 422, /weapons.yaml:2:47/],
  ["a veto", () => publish(owner, sword(66)), 422, /Sample Hero needs/],
  [
    "a stray path",
    () => publish(admin, [...SAMPLE, { path: "../x.yaml", text: "" }]),
    422,
    /belongs/,
  ],
  ["a preview", () => publish(admin, sword(4), {}, "?preview=true"), 200, /Live version/],
])("changes nothing for %s", async (_name, attempt, status, said) => {
  const before = await live();
  const answer = await attempt();
  expect([answer.status, answer.text]).toEqual([status, expect.stringMatching(said)]);
  expect(await live()).toBe(before);
});

it("publishes what a feature only flags", async () => {
  expect((await publish(admin, sword(55))).body).toMatchObject({ live: true, flagged: 1 });
});

it("lets one of two publishers through", async () => {
  const based_on = await live();
  const answers = await Promise.all([11, 12].map((n) => publish(admin, sword(n), { based_on })));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});

it("needs an Owner to change the roles, and to change them back", async () => {
  const fewer = edited(["roles", "      - settings.manage\n", ""]);
  expect((await publish(admin, fewer)).status).toBe(403);
  expect((await publish(owner, fewer)).status).toBe(200);
  expect((await owner.get("/me").ok()).permissions).not.toContain("settings.manage");
  expect((await publish(admin, SAMPLE)).status).toBe(403);
});

it("answers 404 for an unknown version, and lets no stored one change", async () => {
  expect((await player.get("/rules?hash=abc")).status).toBe(404);
  expect((await admin.get("/rule_versions/abc/files")).status).toBe(404);
  await expect(
    app.store.write((tx) => tx.updateTable("rule_contents").set({ compiled: "{}" }).execute()),
  ).rejects.toThrow();
  expect(await app.verify()).toEqual([]);
});
