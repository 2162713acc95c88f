import { afterAll, expect, test } from "vitest";
import { type StoreTable, TABLES, untyped } from "../../../server/store/index.ts";
import { startApp } from "../../support/app.ts";
import { connect, startFake } from "./community.ts";
import { CLIENT_SECRET, type Person } from "./fake-discord.ts";

const fake = await startFake();
const app = await startApp({ discordSite: fake.url });
afterAll(app.stop);
const { owner, configure, person, browserOf, consent, comeBack, link } = await connect(app, fake);

async function signIn(who?: Person, body?: object) {
  return comeBack(await consent(who, app.visitor, body));
}

async function tablesHolding(text: string): Promise<StoreTable[]> {
  const holding = [];
  for (const table of TABLES) {
    const rows = await untyped(app.store.db).selectFrom(table.name).selectAll().execute();
    if (JSON.stringify(rows).includes(text)) holding.push(table);
  }
  return holding;
}

test("everything is off until an Owner configures it", async () => {
  expect(await app.visitor.get("/discord").ok()).toEqual({ sign_in: false, linking: false });
  expect((await app.visitor.post("/discord/start")).status).toBe(409);
  expect((await fake.deliver('{"type":1}')).status).toBe(401);
  const admin = await app.user("admin");
  expect((await admin.post("/discord/configure", { sign_in: "off" })).status).toBe(403);
  expect((await admin.get("/discord/settings")).status).toBe(403);
  expect((await admin.get("/discord_webhooks")).status).toBe(403);
});

test.each([
  ["application_id", { application_id: "my app" }],
  ["public_key", { public_key: "abc" }],
  ["server_id", { server_id: "" }],
  ["sign_in", { client_secret: "" }],
])("settings that cannot work are refused at %s", async (field, changes) => {
  expect((await configure(changes)).body.errors).toHaveProperty(field);
});

test("the client secret is kept when left out, and stands only in a table that no export holds", async () => {
  await configure().ok();
  await configure({ client_secret: "" }).ok();
  const settings = await owner.get("/discord/settings");
  expect(settings.body.has_client_secret).toBe(true);
  expect(settings.text).not.toContain(CLIENT_SECRET);
  expect(await tablesHolding(CLIENT_SECRET)).toMatchObject([
    { name: "discord_settings", local: true },
  ]);
});

test("a member becomes a player, never the user of the same name, and stays that player", async () => {
  const who = person("impostor", { global_name: "Sample Owner" });
  const first = await signIn(who, { route: "/characters" });
  expect(first).toMatchObject({
    route: "/characters",
    me: { name: "Sample Owner 2", role: "player" },
  });
  expect((await signIn({ ...who, global_name: "Renamed" })).me.id).toBe(first.me.id);
  expect((await first.browser.post("/discord/unlink")).body.message).toMatch(
    /Set a password first/,
  );
  expect((await signIn(person("plain", { global_name: "System" }))).me.name).toBe("System 2");
  expect((await signIn(who, { route: "//elsewhere.example" })).route).toBe("/");
});

test("the state must be this browser's, and a code works once", async () => {
  const [mine, other] = [await consent(person("ada")), await consent(person("bo"))];
  const expired = { route: "/discord/expired", me: undefined };
  expect(await comeBack({ ...mine, cookie: "" })).toMatchObject(expired);
  expect(await comeBack({ ...mine, cookie: other.cookie })).toMatchObject(expired);
  expect(
    await comeBack({ path: mine.path.replace(/state=.*/, "state="), cookie: "" }),
  ).toMatchObject(expired);
  expect((await comeBack(mine)).me.name).toBe("ada");
  expect(await comeBack(mine)).toMatchObject({ route: "/discord/unavailable", me: undefined });
  expect((await signIn(undefined)).route).toBe("/discord/declined");
});

test("each policy lets in whom it says", async () => {
  const stranger = person("stranger", { member: undefined });
  expect((await signIn(stranger)).route).toBe("/discord/not_member");
  expect((await signIn(person("new", { member: { pending: true } }))).route).toBe(
    "/discord/not_member",
  );
  await configure({ sign_in: "linked" }).ok();
  expect((await signIn(stranger)).route).toBe("/discord/not_linked");
  await configure({ sign_in: "anyone" }).ok();
  expect((await signIn(stranger)).me.role).toBe("player");
  const underWay = await consent(stranger);
  await configure({ sign_in: "off" }).ok();
  expect((await comeBack(underWay)).me).toBeUndefined();
  await configure().ok();
  expect((await signIn(stranger)).route).toBe("/discord/not_member");
});

test("a guest in a voice channel is no member, whatever other flags Discord sets", async () => {
  const [rejoined, guest] = [1 << 0, 1 << 4];
  const flagged = (name, flags) => person(name, { member: { pending: false, flags } });
  const refused = await signIn(flagged("guest", guest | rejoined));
  expect(refused).toMatchObject({ route: "/discord/not_member", me: undefined });
  await expect(link(await app.user("player"), flagged("guest", guest))).rejects.toThrow(
    "not_member",
  );
  expect((await signIn(flagged("returner", rejoined))).me.name).toBe("returner");
});

test("a user links one account, which nobody else can link, from their own browser only", async () => {
  const [admin, other] = [await app.user("admin"), await app.user("player")];
  const who = await link(admin);
  expect((await signIn(who)).me).toMatchObject({ id: admin.id, role: "admin" });
  await expect(link(other, who)).rejects.toThrow("/discord/taken");
  await expect(link(admin)).rejects.toThrow("/discord/already_linked");
  expect((await other.post("/discord/start", { link: true })).status).toBe(403);
  for (const name of ["link", "join"])
    expect((await other.post(`/discord/${name}`)).status).toBe(404);

  const begun = await consent(person("cy"), await browserOf(other), { link: true });
  const cookie = `${begun.cookie.split("; ")[0]}; ${(await browserOf(owner)).headers.cookie}`;
  expect((await comeBack({ ...begun, cookie })).route).toBe("/discord/expired");
});

test("unlinking, and taking an account back by a password link, both shut Discord out", async () => {
  await configure({ sign_in: "linked" }).ok();
  const user = await app.user("player");
  const who = await link(user);
  const { secret } = await owner.post(`/users/${user.id}/password_link`).ok();
  await app.visitor
    .post("/links/accept", { token: secret.split("/").at(-1), password: "a sample passphrase" })
    .ok();
  expect((await signIn(who)).route).toBe("/discord/not_linked");
  await link(user, who);
  await (await browserOf(user)).post("/discord/unlink").ok();
  expect((await signIn(who)).route).toBe("/discord/not_linked");
  await configure().ok();
});

test("a suspended user stays out, and erasure leaves no Discord id or name anywhere", async () => {
  const who = person("departing_user");
  const { me } = await signIn(who);
  await owner.post(`/users/${me.id}/suspend`, { reason: "Sample" }).ok();
  expect(await signIn(who)).toMatchObject({ route: "/discord/suspended", me: undefined });
  expect(await tablesHolding(who.id)).toHaveLength(1);
  await owner.post(`/users/${me.id}/erase`, { reason: "Asked" }).ok();
  expect([...(await tablesHolding(who.id)), ...(await tablesHolding(who.username))]).toEqual([]);
  expect(await app.verify()).toEqual([]);
});
