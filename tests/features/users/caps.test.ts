import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { DEFAULT_CAPS } from "../../../server/engine/rules/platform.ts";
import { HUMAN } from "../../games/devil-hunter/cast.ts";
import { startApp } from "../../support/app.ts";
import { editedRules } from "../../support/edited-rules.ts";
import { startDraft } from "../workbench/drafting.ts";

const [released] = JSON.parse(
  readFileSync("tests/fixtures/formats/1/rule_contents/000001.json", "utf8"),
);
const PATH = "platform/limits.yaml";
const { text } = JSON.parse(released.files).find(({ path }) => path === PATH);

const app = await startApp({ rules: await editedRules({ [`../${PATH}`]: () => text }) });
afterAll(app.stop);
const [owner, player] = [await app.user("owner"), await app.user("player")];

const apply = (user) =>
  user.post("/applications", { game: "devil_hunter", kind: "character", data: HUMAN });
const makeToken = (user) => user.post("/tokens", { label: "Bot" });

/** Asks for one more than there is room for, all at once, and gives those that were made. */
async function overfill(room, make, refusal) {
  const answers = await Promise.all(Array.from({ length: room + 1 }, () => make(player)));
  expect(answers.filter(({ status }) => status !== 201)).toMatchObject([
    { status: 409, body: { message: expect.stringMatching(refusal) } },
  ]);
  return answers.filter(({ status }) => status === 201).map(({ body }) => body);
}

test("limits that name no cap compile to what they always did", async () => {
  const { platform } = await player.get("/rules").ok();
  expect(JSON.stringify(platform.limits)).toBe(
    JSON.stringify(JSON.parse(released.compiled).platform.limits),
  );
});

test("a player's open applications are capped, until one is settled", async () => {
  const [first, second] = await overfill(DEFAULT_CAPS.open_applications, apply, /open app.*25/);
  await owner
    .post(`/applications/${first.id}/request_changes`, { revision: 1, notes: "More." })
    .ok();
  await overfill(0, apply, /open applications/);
  await player.post(`/applications/${second.id}/withdraw`).ok();
  await apply(player).ok();
  await apply(owner).ok();
});

test("a user's tokens are capped, until one is revoked", async () => {
  const [first] = await overfill(DEFAULT_CAPS.api_tokens - 1, makeToken, /API tokens.*20/);
  await player.post(`/tokens/${first.id}/revoke`).ok();
  await makeToken(player).ok();
});

test("the rules can raise a cap, or lift it", async () => {
  const rows = "  api_tokens: { label: Tokens, value: 21 }\n  open_applications: { label: Open }\n";
  const draft = await startDraft(owner, [PATH, "limits:\n", `limits:\n${rows}`]);
  expect((await draft.publish()).status).toBe(200);
  await overfill(1, makeToken, /API tokens.*21/);
  await apply(player).ok();
});
