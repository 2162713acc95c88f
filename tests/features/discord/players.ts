import { afterAll } from "vitest";
import { startApp } from "../../support/app.ts";
import type { Client } from "../../support/client.ts";
import { connect, startFake } from "./community.ts";
import { Phone } from "./phone.ts";

/** An app whose commands are registered with the fake. Call it at the top of a file. */
export async function startPlaying(options: Parameters<typeof startApp>[0] = {}) {
  const fake = await startFake();
  const app = await startApp({ discordSite: fake.url, ...options });
  afterAll(app.stop);
  const community = await connect(app, fake);
  await community.configure().ok();
  await community.owner.post("/discord/register_commands").ok();

  async function phoneOf({ player }: { player: Client }): Promise<Phone> {
    return new Phone(fake, await community.link(player));
  }

  /** Publishes the live rules with one text replaced. */
  async function changeRules(from: string, to: string): Promise<void> {
    const { owner } = community;
    const { hash } = await owner.get("/rules").ok();
    const live = await owner.get(`/rule_versions/${hash}/files`).ok();
    const files = live.map(({ path, text }) => ({ path, text: text.replace(from, to) }));
    await owner.post("/rule_versions/publish", { files, based_on: hash, reason: "Sample" }).ok();
  }

  return { ...community, fake, app, phoneOf, changeRules };
}
