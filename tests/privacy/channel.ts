import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll } from "vitest";
import type { TestApp } from "../support/app.ts";
import type { Json } from "../support/client.ts";

/** The app keeps only the path, and sends it to the stand-in below. */
export const WEBHOOK_ADDRESS = `https://discord.com/api/webhooks/1200000000000000001/${"a".repeat(40)}`;

/** Stands in for Discord on a local port, and keeps what is posted to it. */
export async function openChannel() {
  const posts: string[] = [];
  const server = createServer(async (request, response) => {
    posts.push(await text(request));
    response.setHeader("content-type", "application/json").end('{"id":"1"}');
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  afterAll(() => server.close().closeAllConnections());

  /** Has the app post everything that it can. */
  async function subscribe(app: TestApp): Promise<void> {
    const owner = await app.user("owner");
    const actions: Json[] = await owner.get("/actions").ok();
    const { input } = actions.find(({ path }) => path === "/discord_webhooks");
    const kinds = input.properties.kinds.items.enum;
    await owner.post("/discord_webhooks", { name: "All", address: WEBHOOK_ADDRESS, kinds }).ok();
  }

  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, posts, subscribe };
}
