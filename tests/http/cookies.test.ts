import { afterAll, expect, onTestFinished, test } from "vitest";
import { startApp, type TestApp } from "../support/app.ts";
import { Client } from "../support/client.ts";

const password = "lantern river otter";
const app = await startApp();
afterAll(app.stop);

async function another(options = {}): Promise<TestApp> {
  const other = await startApp(options);
  onTestFinished(other.stop);
  return other;
}

async function passwordLink(server: TestApp, name: string) {
  const user = await server.user("player", name);
  const admin = await server.user("admin", `Admin of ${name}`);
  const { secret } = await admin.post(`/users/${user.id}/password_link`).ok();
  return { token: secret.split("/").at(-1), password };
}

/** Keeps cookies as a browser does: by name, for every port of the host. */
function newBrowser(jar = new Map<string, string>()) {
  function at({ url }: TestApp): Client {
    const cookie = [...jar].map((pair) => pair.join("=")).join("; ");
    return new Client(url, { cookie, "x-requested-with": "rulewarden" });
  }
  return {
    async post(server: TestApp, path: string, body?: object): Promise<void> {
      const { status, headers } = await at(server).post(path, body);
      expect(status).toBe(200);
      for (const line of headers.getSetCookie()) {
        const [name, value] = line.split(/[=;]/);
        if (value) jar.set(name, value);
        else jar.delete(name);
      }
    },
    nameAt: async (server: TestApp) => (await at(server).get("/session").ok()).viewer?.name,
  };
}

test("two communities on one host keep their own sign-ins", async () => {
  const [trial, browser] = [await another(), newBrowser()];
  await browser.post(app, "/links/accept", await passwordLink(app, "Ada"));
  await browser.post(trial, "/links/accept", await passwordLink(trial, "Bo"));
  expect([await browser.nameAt(app), await browser.nameAt(trial)]).toEqual(["Ada", "Bo"]);
  await browser.post(trial, "/sign_out");
  await browser.post(trial, "/sign_out");
  expect([await browser.nameAt(app), await browser.nameAt(trial)]).toEqual(["Ada", undefined]);
});

test("two servers of one community share a sign-in, and a sign-out", async () => {
  const [twin, browser] = [await another({ db: app.db }), newBrowser()];
  await browser.post(app, "/links/accept", await passwordLink(app, "Cy"));
  expect(await browser.nameAt(twin)).toBe("Cy");
  await browser.post(twin, "/sign_out");
  expect(await browser.nameAt(app)).toBeUndefined();
});

test("a cookie without a port still signs in, and does not come back after the next user", async () => {
  const { value } = await app.sessionCookie(await app.user("player", "Di"));
  const browser = newBrowser(new Map([["rulewarden_session", value]]));
  expect(await browser.nameAt(app)).toBe("Di");
  await browser.post(app, "/links/accept", await passwordLink(app, "Eli"));
  expect(await browser.nameAt(app)).toBe("Eli");
  await browser.post(app, "/sign_out");
  expect(await browser.nameAt(app)).toBeUndefined();
});

test("with an https address, a plain page is told where to go, and its link is not used up", async () => {
  const online = await another({ db: app.db, publicUrl: "https://rp.example.org" });
  const from = (origin: string) => online.visitor.with({ origin });
  const link = await passwordLink(online, "Fay");
  expect(await from("http://192.0.2.1:3000").post("/links/accept", link)).toMatchObject({
    status: 403,
    body: { message: expect.stringContaining("Open https://rp.example.org instead") },
  });

  const secure = await from("https://rp.example.org").post("/links/accept", link);
  expect(secure.headers.get("set-cookie")).toMatch(/^rulewarden_session=\S+;.* Secure/);
  const local = await from("http://localhost:3000").post("/sign_in", { name: "Fay", password });
  expect(local.headers.get("set-cookie")).toMatch(/HttpOnly; SameSite=Lax$/);
});
