import { afterAll, expect, test } from "vitest";
import { startApp } from "../support/app.ts";

const LIMIT = 12;
const app = await startApp({ trustProxy: 1, requestsPerMinute: LIMIT });
afterAll(app.stop);

const from = (address) => app.visitor.with({ "x-forwarded-for": address });

test.for([
  ["192.0.2.1", (n) => `192.0.2.1:${40_000 + n}`],
  ["192.0.2.2", (n) => `[::ffff:192.0.2.2]:${40_000 + n}`],
  ["2001:db8:1::1", (n) => `[2001:db8:1::${n}]:${40_000 + n}`],
  ["2001:db8:2::1", (n) => `2001:db8:2::1:${40_000 + n}`],
  ["2001:db8:3::1", (n) => `[2001:DB8:3::${n}]`],
  ["unknown", (n) => `_made_up_${n}`],
] as const)(
  "requests from %s are counted together, however a proxy writes it",
  async ([plain, nth]) => {
    for (let n = 0; n < LIMIT; n++) await from(nth(n)).get("/session").ok();
    expect((await from(plain).get("/session")).status).toBe(429);
  },
);

test("a new port gives no new guesses at a password", async () => {
  const guess = (address) => from(address).post("/sign_in", { name: "Ada", password: "wrong" });
  const answers = await Promise.all(Array.from({ length: 11 }, (_, n) => guess(`192.0.2.9:${n}`)));
  expect(answers.filter(({ status }) => status !== 401)).toMatchObject([
    { status: 429, body: { message: expect.stringContaining("wrong passwords") } },
  ]);
  expect((await guess("192.0.2.10:1")).status).toBe(401);
});
