import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";
import { Client } from "../../support/client.ts";

const app = await startApp();
afterAll(app.stop);
const { visitor } = app;
const password = "correct horse battery";
const reason = "Agreed by the staff";

const tokenOf = (link) => link.split("/#/link/")[1];
const accept = (link, body) =>
  visitor.post("/links/accept", { token: tokenOf(link), password, ...body });
const inspect = (link) => visitor.post("/links/inspect", { token: tokenOf(link) });
const signIn = (name, typed = password) => visitor.post("/sign_in", { name, password: typed });
const browserOf = (answer) =>
  visitor.with({ cookie: answer.headers.get("set-cookie").split(";")[0] });
const invite = async (by, role) => (await by.post("/invitations", { role }).ok()).secret;
const linkFor = async (by, user) => (await by.post(`/users/${user.id}/password_link`).ok()).secret;

const setupLinks = [await app.setupLink(), await app.setupLink()];
const setups = await Promise.all(
  setupLinks.map((link, n) =>
    accept(link, { name: `Founder ${n}`, community_name: "Night Shift" }),
  ),
);
const founding = setups.find((answer) => answer.status === 200);
const owner = await app.user("owner");

test("the setup links make one Owner, signed in, and then no more are given", async () => {
  expect(setups.map((answer) => answer.status).sort()).toEqual([200, 404]);
  expect(founding.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax$/);
  expect(await browserOf(founding).get("/me").ok()).toEqual(founding.body);
  expect(founding.body.role).toBe("owner");
  expect(await visitor.get("/community").ok()).toEqual({
    name: "Night Shift",
    public_rulebook: false,
  });
  expect(await app.setupLink()).toBeUndefined();
});

test("only an Owner changes the settings", async () => {
  const change = { public_rulebook: true };
  expect((await (await app.user("admin")).put("/settings/community", change)).status).toBe(403);
  expect(await owner.put("/settings/community", change).ok()).toMatchObject({
    name: "Night Shift",
    ...change,
  });
});

test("a player link serves many until it is revoked", async () => {
  const { id, secret } = await owner.post("/invitations", { role: "player" }).ok();
  expect(secret.startsWith(`${app.url}/#/link/`)).toBe(true);
  expect(await accept(secret, { name: "Aki" }).ok()).toMatchObject({ name: "Aki", role: "player" });
  expect((await accept(secret, { name: "AKI" })).body.errors).toEqual({
    name: "That name is taken.",
  });
  expect((await accept(secret, { name: "Bo", password: "short" })).body.errors).toHaveProperty(
    "password",
  );
  expect((await accept(secret, { name: "Bo", role: "owner" })).status).toBe(422);
  await accept(secret, { name: "Bo" }).ok();
  expect(await owner.post(`/invitations/${id}/revoke`).ok()).toMatchObject({
    uses: 2,
    status: "revoked",
  });
  expect((await accept(secret, { name: "Cy" })).status).toBe(404);
});

test("a staff link works once, even for two at once", async () => {
  const link = await invite(owner, "reviewer");
  const answers = await Promise.all(["Di", "Ed"].map((name) => accept(link, { name })));
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 404]);
});

test("a link dies when its maker is demoted, or its user promoted", async () => {
  const [admin, player] = [await app.user("admin"), await app.user("player")];
  const [invitation, reset] = [await invite(admin, "reviewer"), await linkFor(admin, player)];
  await owner.post(`/users/${player.id}/set_role`, { role: "admin", reason }).ok();
  expect([(await inspect(reset)).status, (await inspect(invitation)).status]).toEqual([404, 200]);
  await owner.post(`/users/${admin.id}/set_role`, { role: "player", reason }).ok();
  expect((await inspect(invitation)).status).toBe(404);
});

test("a password link works once, and shuts everyone else out", async () => {
  const user = await app.user("player", "Flo");
  expect((await signIn("Flo")).status).toBe(401);
  const link = await linkFor(owner, user);
  expect(await inspect(link).ok()).toMatchObject({ kind: "password", user_name: "Flo" });
  const browser = browserOf(await accept(link));
  expect((await accept(link)).status).toBe(404);
  expect((await user.get("/me")).status).toBe(401);
  const { secret } = await browser.post("/tokens", { label: "Bot" }).ok();
  const bot = user.with({ authorization: `Bearer ${secret}` });

  await accept(await linkFor(owner, user), { password: "another long one" }).ok();
  expect([(await browser.get("/me")).status, (await bot.get("/me")).status]).toEqual([401, 401]);
  await signIn(" flo", "another long one").ok();
});

test("changing a password needs the current one, and ends other sessions", async () => {
  const elsewhere = browserOf(await signIn("Aki"));
  const here = browserOf(await signIn("Aki"));
  const change = { password: "something else entirely" };
  expect((await here.post("/account/change_password", change)).body.errors).toHaveProperty(
    "current_password",
  );
  const changed = await here.post("/account/change_password", {
    ...change,
    current_password: password,
  });
  expect((await elsewhere.get("/me")).status).toBe(401);
  const renewed = browserOf(changed);
  await renewed.post("/sign_out").ok();
  expect(await renewed.get("/session").ok()).toEqual({ viewer: null });
});

test("a cookie alone cannot write, or sign in", async () => {
  const forged = new Client(app.url, { cookie: browserOf(founding).headers.cookie });
  await forged.get("/me").ok();
  expect((await forged.post("/tokens", { label: "Forged" })).status).toBe(403);
  expect((await new Client(app.url).post("/sign_in", { name: "Bo", password })).status).toBe(403);
});

test("guesses are throttled, however many come at once, and the lock lifts", async () => {
  const guesses = await Promise.all(Array.from({ length: 14 }, () => signIn("Bo", "wrong")));
  expect(guesses.filter((answer) => answer.status === 401)).toHaveLength(10);
  expect((await signIn("Bo")).status).toBe(429);
  app.clock.advance({ minutes: 15 });
  const { id } = await signIn("Bo").ok();
  await owner.post(`/users/${id}/suspend`, { reason }).ok();
  expect((await signIn("Bo")).status).toBe(403);
});

test("links and sessions expire by the limits in the rules", async () => {
  const [invitation, reset] = [await invite(owner, "player"), await linkFor(owner, founding.body)];
  const statuses = async () => {
    const answers = [inspect(reset), inspect(invitation), browserOf(founding).get("/me")];
    return (await Promise.all(answers)).map((answer) => answer.status);
  };
  app.clock.advance({ hours: 24 });
  expect(await statuses()).toEqual([404, 200, 200]);
  app.clock.advance({ days: 13 });
  expect(await statuses()).toEqual([404, 404, 200]);
  expect(await owner.list("invitations", { filter: { status: "expired" } }).ok()).toMatchObject([
    { status: "expired" },
  ]);
  app.clock.advance({ days: 16 });
  expect(await statuses()).toEqual([404, 404, 401]);
  expect(await app.verify()).toEqual([]);
});
