import { expect, test } from "vitest";
import { TABLES, untyped } from "../../../server/store/index.ts";
import { startPosting } from "./channels.ts";

const { app, owner, channel } = await startPosting();

const TAIL = `/api/webhooks/123456789012345678/${"t".repeat(30)}`;

test.each([
  `http://discord.com${TAIL}`,
  `https://discord.com.example${TAIL}`,
  `https://discord.com@elsewhere.example${TAIL}`,
  `https://discord.com:8443${TAIL}`,
  `https://discord.com${TAIL}/../../../users`,
  `https://discord.com${TAIL}?thread_id=1%26x`,
  "general",
])("%s is no webhook of Discord's", async (address) => {
  const { body } = await owner.post("/discord_webhooks?preview=true", {
    name: "X",
    address,
    kinds: [],
  });
  expect(body.errors.address).toMatch(/not the address of a Discord webhook/);
});

test("an address is never answered, audited or exported, and is taken once in any spelling", async () => {
  const made = await channel();
  await made.test().ok();
  expect(await made.text()).toMatch(/This is a test/);
  const seen = [await owner.get("/discord_webhooks"), await owner.staffView.get("/audit")];
  expect(seen.map(({ text }) => text).join()).not.toContain(made.token);
  for (const { name } of TABLES.filter((table) => !table.local)) {
    const rows = await untyped(app.store.db).selectFrom(name).selectAll().execute();
    expect(JSON.stringify(rows)).not.toContain(made.token);
  }
  const address = ` <${made.address.replace("discord.com/api", "ptb.discordapp.com/api/v9")}/> `;
  const again = await owner.post("/discord_webhooks", { name: "Again", address, kinds: [] });
  expect(again.body.errors.address).toMatch(/already has/);
});
