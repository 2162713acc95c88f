import { Command } from "commander";
import type { App } from "../../server/app.ts";
import { isFileDamaged } from "../../server/archive/index.ts";
import { verifyAll } from "../../server/runtime/index.ts";
import { withCommunity } from "../community.ts";

export const command: Command = new Command("verify")
  .description("check that the community's history is whole and agrees with itself")
  .action(() => withCommunity(command, verify));

async function verify({ runtime }: App): Promise<void> {
  if (await isFileDamaged(runtime.store)) {
    throw new Error("The database's file is damaged. Restore a backup that verifies.");
  }
  const verdicts = await verifyAll(runtime);
  for (const { label, faults, faultCount } of verdicts) {
    console.log(`${label}: ${faultCount === 0 ? "ok" : "FAILED"}`);
    for (const fault of faults) console.log(`  ${fault}`);
    if (faultCount > faults.length) console.log(`  And ${faultCount - faults.length} more.`);
  }
  if (verdicts.some((verdict) => verdict.faultCount > 0)) {
    throw new Error(
      "Something outside Rulewarden has changed this database. Compare it with a backup.",
    );
  }
}
