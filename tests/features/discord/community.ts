import { afterAll, afterEach, expect } from "vitest";
import type { TestApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import {
  APPLICATION_ID,
  CLIENT_SECRET,
  FakeDiscord,
  type Person,
  SERVER_ID,
} from "./fake-discord.ts";

/** Pass its `url` to the app as `discordSite`. A test fails if the fake had to refuse anything. */
export async function startFake(): Promise<FakeDiscord> {
  const fake = new FakeDiscord();
  afterAll(await fake.listen());
  afterEach(() => expect(fake.faults.splice(0)).toEqual([]));
  return fake;
}

function cookiesOf(headers: Headers): string[] {
  return headers.getSetCookie().map((cookie) => cookie.split(";")[0] ?? "");
}

/** An Owner, and short ways to go between the app and the fake. */
export async function connect(app: TestApp, fake: FakeDiscord, existingOwner?: Client) {
  fake.product = { url: app.url, now: () => app.clock.now() };
  const owner = existingOwner ?? (await app.user("owner", "Sample owner"));

  function configure(changes: object = {}) {
    return owner.post("/discord/configure", {
      application_id: APPLICATION_ID,
      client_secret: CLIENT_SECRET,
      public_key: fake.publicKey,
      server_id: SERVER_ID,
      sign_in: "members",
      ...changes,
    });
  }

  function person(username: string, more: Partial<Person> = {}): Person {
    return { id: fake.newId(), username, member: { pending: false }, ...more };
  }

  async function browserOf(user: Client): Promise<Client> {
    const { name, value } = await app.sessionCookie(user);
    return app.visitor.with({ cookie: `${name}=${value}` });
  }

  /** Goes as far as Discord's redirect back. */
  async function consent(who: Person | undefined, browser = app.visitor, body: object = {}) {
    const started = await browser.post("/discord/start", body);
    fake.atConsent = who;
    const back = await fetch(started.body.url, { redirect: "manual" });
    const cookie = [...cookiesOf(started.headers), browser.headers.cookie].join("; ");
    return {
      path: `/discord/callback${new URL(back.headers.get("location") ?? "").search}`,
      cookie,
    };
  }

  /** Where the browser lands, and who it then is. */
  async function comeBack({ path, cookie }: { path: string; cookie: string }) {
    const { headers } = await app.visitor.with({ cookie }).get(path);
    const session = cookiesOf(headers).find((pair) => pair.startsWith("rulewarden_session_"));
    const browser = app.visitor.with({ cookie: session ?? "" });
    const me: Json = session && (await browser.get("/me").ok());
    return { route: headers.get("location")?.split("#")[1], browser, me };
  }

  async function link(user: Client, who = person(`sample_${user.id.slice(-4)}`)): Promise<Person> {
    const { route } = await comeBack(await consent(who, await browserOf(user), { link: true }));
    if (route !== "/") throw new Error(`Linking ended at ${route}.`);
    return who;
  }

  return { owner, configure, person, browserOf, consent, comeBack, link };
}
