import { once } from "node:events";
import { request } from "node:http";
import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";

const app = await startApp();
afterAll(app.stop);
const { visitor } = app;
const owner = await app.user("owner");
const password = "correct horse battery";

const tokenOf = ({ secret }) => secret.split("/#/link/")[1];
const statusOf = async (client) => (await client.get("/me")).status;
const isOpen = async (link) =>
  (await visitor.post("/links/inspect", { token: tokenOf(link) })).status === 200;

async function browserOf(user) {
  const { name, value } = await app.sessionCookie(user);
  return visitor.with({ cookie: `${name}=${value}` });
}

async function newToken(maker) {
  const { id, secret } = await maker.post("/tokens", { label: "Bot" }).ok();
  return { id, client: visitor.with({ authorization: `Bearer ${secret}` }) };
}

async function recover(user) {
  const link = await owner.post(`/users/${user.id}/password_link`).ok();
  await visitor.post("/links/accept", { token: tokenOf(link), password }).ok();
}

test("a first password takes a browser session", async () => {
  const user = await app.user("owner");
  const browser = await browserOf(user);
  for (const client of [user, user.with(browser.headers)]) {
    const { status, body } = await client.post("/account/change_password", { password });
    expect([status, body.message]).toEqual([403, expect.stringContaining("first password")]);
  }
  const { status, body } = await user.post(`/users/${user.id}/password_link`);
  expect([status, body.message]).toEqual([403, expect.stringContaining("for its own user")]);
  expect((await user.get(`/users/${user.id}`).ok()).has_password).toBe(false);

  await browser.post(`/users/${user.id}/password_link`).ok();
  await browser.post("/account/change_password", { password }).ok();
  expect((await user.get(`/users/${user.id}`).ok()).has_password).toBe(true);
});

test("the tokens and links that a token made are revoked with it, and no others", async () => {
  const [admin, player] = [await app.user("admin"), await app.user("player")];
  const browser = await browserOf(admin);
  const stolen = await newToken(browser);
  const child = await newToken(stolen.client);
  const grandchild = await newToken(child.client);
  const links = [
    await stolen.client.post("/invitations", { role: "player" }).ok(),
    await grandchild.client.post(`/users/${player.id}/password_link`).ok(),
    await admin.post("/invitations", { role: "reviewer" }).ok(),
  ];
  expect(await Promise.all(links.map(isOpen))).toEqual([true, true, true]);

  await browser.post(`/tokens/${stolen.id}/revoke`).ok();
  const clients = [stolen.client, child.client, grandchild.client, admin];
  expect(await Promise.all(clients.map(statusOf))).toEqual([401, 401, 401, 200]);
  expect(await Promise.all(links.map(isOpen))).toEqual([false, false, true]);
});

test("recovering an account that never had a password ends its tokens and staff links", async () => {
  const admin = await app.user("admin");
  const browser = await browserOf(admin);
  const invitation = await browser.post("/invitations", { role: "reviewer" }).ok();
  await recover(admin);
  expect([await statusOf(admin), await statusOf(browser)]).toEqual([401, 401]);
  expect(await isOpen(invitation)).toBe(false);
});

test("a request that is held open across a recovery makes no token", async () => {
  const user = await app.user("player");
  const headers = { ...user.headers, "content-type": "application/json", expect: "100-continue" };
  const held = request(`${app.url}/api/tokens`, { method: "POST", headers });
  await once(held, "continue");
  await recover(user);
  const [response] = await once(held.end(JSON.stringify({ label: "Late" })), "response");
  expect(response.resume().statusCode).toBe(401);
});

test("a reset lifts the lockout of that account alone", async () => {
  const [user, other] = [await app.user("player"), await app.user("player")];
  const signIn = ({ name }) => visitor.post("/sign_in", { name, password });
  await Promise.all([signIn(user), signIn(other)]);
  // Each guess takes long to check, so the other nine are copies of the first.
  await app.store.write(async (tx) => {
    const guesses = await tx.selectFrom("password_attempts").selectAll().execute();
    const copies = [..."123456789"].flatMap((n) =>
      guesses.map((row) => ({ ...row, id: row.id + n })),
    );
    await tx.insertInto("password_attempts").values(copies).execute();
  });
  expect((await signIn(user)).status).toBe(429);
  await recover(user);
  expect([(await signIn(user)).status, (await signIn(other)).status]).toEqual([200, 429]);
});
