import { fileURLToPath } from "node:url";
import { afterAll } from "vitest";
import { openTable } from "../../games/table.ts";
import { rulesWithOnly } from "../../low-code/community.ts";
import { startApp } from "../../support/app.ts";

export const SMUGGLERS = fileURLToPath(new URL("../../fixtures/smugglers", import.meta.url));

/** A community that plays only the test game Smugglers. Call it at the top of a file. */
export async function openSmugglers() {
  const app = await startApp({ rules: await rulesWithOnly(SMUGGLERS) });
  afterAll(app.stop);
  return { app, ...(await openTable(app, "smugglers", { name: "Sample Skiff" })) };
}
