import { afterAll, expect, test } from "vitest";
import { startApp } from "../../support/app.ts";

const app = await startApp();
afterAll(app.stop);
const owner = await app.user("owner");
const admin = await app.user("admin");
const reason = "Agreed by the staff";

test("a role change holds from the next request, and is audited", async () => {
  const user = await app.user("player", "Promoted");
  expect((await user.get("/audit")).status).toBe(403);
  const changed = await admin.post(`/users/${user.id}/set_role`, { role: "reviewer", reason }).ok();
  expect(changed).toMatchObject({ role: "reviewer", version: 2 });
  const [entry] = await user.list("audit", { filter: { record_id: user.id } }).ok();
  expect(entry).toMatchObject({
    actor_name: admin.name,
    reason,
    changes: [{ subject: "Promoted", label: "Role", before: "Player", after: "Reviewer" }],
  });
});

test("an Admin manages only roles below Admin", async () => {
  const [peer, player] = [await app.user("admin"), await app.user("player")];
  const attempts = [
    admin.post(`/users/${player.id}/set_role`, { role: "admin", reason }),
    admin.post(`/users/${admin.id}/set_role`, { role: "owner", reason }),
    admin.post(`/users/${peer.id}/set_role`, { role: "player", reason }),
    admin.post(`/users/${owner.id}/suspend`, { reason }),
    admin.post(`/users/${owner.id}/password_link`),
    admin.put(`/users/${owner.id}`, { name: "Renamed" }),
    admin.post("/users", { name: "Another", role: "admin" }),
    admin.post("/invitations", { role: "owner" }),
    player.post(`/users/${player.id}/set_role`, { role: "reviewer", reason }),
  ];
  for (const attempt of attempts) expect((await attempt).status).toBe(403);
});

test("suspension stops tokens until reinstatement", async () => {
  const user = await app.user("player");
  await admin.post(`/users/${user.id}/suspend`, { reason }).ok();
  expect((await user.get("/me")).status).toBe(401);
  expect((await admin.post(`/users/${user.id}/suspend`, { reason })).status).toBe(409);
  await admin.post(`/users/${user.id}/reinstate`, { reason }).ok();
  expect(await user.get("/me").ok()).toMatchObject({ id: user.id, role: "player" });
});

test("names are unique whatever their case, accents and spaces", async () => {
  await app.user("player", "Zoë Ann");
  const { status, body } = await admin.post("/users", { name: " ZOE  ann", role: "player" });
  expect([status, body.errors]).toEqual([422, { name: "That name is taken." }]);
});

test("a token is its user's alone, and stops when revoked", async () => {
  const user = await app.user("player");
  const token = await user.post("/tokens", { label: "Bot" }).ok();
  const bot = app.visitor.with({ authorization: `Bearer ${token.secret}` });
  expect((await bot.get("/me").ok()).id).toBe(user.id);
  expect((await owner.get(`/tokens/${token.id}`)).status).toBe(404);
  await user.post(`/tokens/${token.id}/revoke`).ok();
  expect((await bot.get("/me")).status).toBe(401);
});

test("the last Owner stays, even when two step down at once", async () => {
  expect((await owner.post(`/users/${owner.id}/suspend`, { reason })).status).toBe(409);
  const second = await app.user("owner");
  const answers = await Promise.all(
    [owner, second].map((one) => one.post(`/users/${one.id}/set_role`, { role: "admin", reason })),
  );
  expect(answers.map((answer) => answer.status).sort()).toEqual([200, 409]);
  expect(await app.verify()).toEqual([]);
});
