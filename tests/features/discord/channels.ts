import { afterAll, afterEach, expect } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Json } from "../../support/client.ts";
import { connect, startFake } from "./community.ts";

const PATIENCE = { timeout: 20_000 };

/** An app that posts to the fake. A test's channels are removed when it ends. */
export async function startPosting() {
  const fake = await startFake();
  const app = await startApp({ discordSite: fake.url });
  afterAll(app.stop);
  const { owner, configure, link } = await connect(app, fake);
  await configure().ok();

  afterEach(async () => {
    for (const { id } of await owner.list("discord_webhooks").ok())
      await owner.delete(`/discord_webhooks/${id}`).ok();
  });

  async function channel(kinds: string[] = [], limit?: number) {
    const made = fake.newChannel(limit);
    const { id } = await owner
      .post("/discord_webhooks", { name: "Sample", address: made.address, kinds })
      .ok();
    const path = `/discord_webhooks/${id}`;
    const status = (): Promise<Json> => owner.get(path).ok();
    return Object.assign(made, {
      path,
      status,
      test: () => owner.post(`${path}/send_test`),
      async text(): Promise<string> {
        await expect.poll(status, PATIENCE).toMatchObject({ waiting: 0 });
        return made.messages.map(({ content }) => content).join("\n");
      },
    });
  }

  /** Moves the clock, and waits until nothing is due or on its way. */
  async function pass(seconds: number): Promise<void> {
    app.clock.advance({ seconds });
    await app.store.write(async () => {});
    const unsettled = app.store.db
      .selectFrom("discord_webhooks as webhook")
      .innerJoin("discord_posts as post", "post.webhook_id", "webhook.id")
      .select("post.id")
      .where("post.status", "=", "waiting")
      .where("held_until", "<=", app.clock.now().toISOString());
    await expect.poll(() => unsettled.execute(), PATIENCE).toEqual([]);
  }

  return { fake, app, owner, link, channel, pass };
}
