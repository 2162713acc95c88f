// Run once for each new format: npx tsx tests/operations/write-fixture.ts
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backUp, exportCommunity } from "../../server/archive/index.ts";
import { FORMAT_VERSION } from "../../server/store/index.ts";
import { FakeDiscord } from "../features/discord/fake-discord.ts";
import { startApp } from "../support/app.ts";
import { fillCommunity } from "./support/community.ts";

const folder = `tests/fixtures/formats/${FORMAT_VERSION}`;
const file = `${folder}.db`;
// A database records its rules folder, and the path of this checkout has no place in a fixture.
const rules = await mkdtemp(join(tmpdir(), "sample-rules-"));
await cp("schema", rules, { recursive: true });
const discord = new FakeDiscord();
const closeDiscord = await discord.listen();
const app = await startApp({ rules, discordSite: discord.url });
try {
  await fillCommunity(app, discord);
  await backUp(app.db, file);
  await exportCommunity(file, folder, () => {});
  console.log(`Wrote ${file} and ${folder}.`);
} finally {
  await app.stop();
  await closeDiscord();
  await rm(rules, { recursive: true });
}
