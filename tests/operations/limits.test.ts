import { afterAll, expect, test } from "vitest";
import { startApp } from "../support/app.ts";
import { addCharacters, draftEvent, GAME, numbered } from "./support/play.ts";

const app = await startApp();
afterAll(app.stop);
const admin = await app.user("admin");
const [character] = await addCharacters(admin, await app.user("player"), ["Moth"]);
const event = `/events/${await draftEvent(admin, [character])}`;

const x = (length: number) => "x".repeat(length);
const nested = (depth: number) => (depth === 0 ? 1 : { a: nested(depth - 1) });
const adjust = (body: object) =>
  admin.post(`/characters/${character}/adjust`, {
    currency: "dp",
    amount: 1,
    reason: "Why",
    ...body,
  });

// Rate, stream and password limits need servers of their own, in tests/http and tests/features.
test.for([
  ["a body", 413, /5120 kB/, () => admin.put(event, { description: x(5 * 1024 * 1024) })],
  ["a signed-out body", 413, /100 kB/, () => app.visitor.post("/sign_in", { name: x(102_400) })],
  ["nesting", 400, /32 levels/, () => admin.put(event, nested(33))],
  ["values", 413, /100,?000 values/, () => admin.put(event, { a: Array(100_000).fill(0) })],
  ["a name", 422, /120/, () => admin.post("/events", { game: GAME, name: x(121) })],
  ["a reason", 422, /2,?000/, () => adjust({ reason: x(2001) })],
  ["a description", 422, /10,?000/, () => admin.put(event, { description: x(10_001) })],
  ["an amount", 422, /1,?000,?000/, () => adjust({ amount: 1_000_001 })],
  [
    "CSV rows",
    422,
    /1,?000 rows/,
    () => admin.postCsv(`${event}/import`, `character,dp\n${"Moth,1\n".repeat(1001)}`),
  ],
  [
    "participants",
    422,
    /1,?000/,
    () =>
      admin.post(`${event}/set_outcomes`, {
        outcomes: numbered("id", 1001).map((character_id) => ({ character_id })),
      }),
  ],
  [
    "records in an action",
    422,
    /1,?000/,
    () => admin.post("/scenes/approve_many", { ids: numbered("id", 1001) }),
  ],
  ["a page", 400, /1,?000 rows/, () => admin.list("characters", { range: [0, 1000] })],
  [
    "values in a filter",
    400,
    /1,?000/,
    () => admin.list("characters", { filter: { id: numbered("id", 1001) } }),
  ],
  [
    "searches in a filter",
    400,
    /200/,
    () => admin.list("characters", { filter: { q: numbered("a", 201) } }),
  ],
  ["a URL", 431, /^$/, () => admin.get(`/characters/${x(65_536)}`)],
] as const)("one past the limit on %s is a %i", async ([, status, words, send]) => {
  const answer = await send();
  expect([answer.status, answer.body?.message ?? ""]).toEqual([
    status,
    expect.stringMatching(words),
  ]);
});

test("what is just within the limits is taken", async () => {
  await admin.put(event, { name: x(120), description: x(10_000) }).ok();
  await adjust({ amount: 1_000_000, reason: x(2000) }).ok();
  const filter = { id: [character, ...numbered("id", 999)], q: ["moth", ...numbered("a", 199)] };
  expect(await admin.list("characters", { filter, range: [0, 999] }).ok()).toHaveLength(1);
});
