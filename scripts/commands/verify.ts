import { Command } from "commander";
import { type App, openApp } from "../../server/app.ts";
import { isFileDamaged, requireCommunity, withoutUpgrading } from "../../server/archive/index.ts";
import { verifyAll } from "../../server/runtime/index.ts";
import type { SharedOptions } from "../program.ts";

export const command: Command = new Command("verify")
  .description("check that the community's history is whole and agrees with itself")
  .action(run);

async function run(): Promise<void> {
  const options = command.optsWithGlobals<SharedOptions>();
  await requireCommunity(options.db);
  if (await isFileDamaged(options.db)) {
    throw new Error("The database's file is damaged. Restore a backup that verifies.");
  }
  await withoutUpgrading(options.db, async (db) => {
    const app = await openApp({ ...options, db });
    await verify(app).finally(app.close);
  });
}

async function verify({ runtime }: App): Promise<void> {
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
