// Run once for each new format: npx tsx tests/operations/write-fixture.ts
import { backUp } from "../../server/archive/index.ts";
import { FORMAT_VERSION } from "../../server/store/index.ts";
import { startApp } from "../support/app.ts";
import { fillCommunity } from "./support/community.ts";

const file = `tests/fixtures/formats/${FORMAT_VERSION}.db`;
const app = await startApp();
try {
  await fillCommunity(app);
  await backUp(app.db, file);
  console.log(`Wrote ${file}.`);
} finally {
  await app.stop();
}
