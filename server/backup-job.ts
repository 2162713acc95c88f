// What `runJob` starts. Nothing imports it.
import { openApp } from "./app.ts";
import { backUp, isFileDamaged, restore } from "./archive/index.ts";
import type { Job, JobAnswer, Verified } from "./features/backups/job.ts";
import { verifyAll } from "./runtime/index.ts";

async function verify({ copy, rules }: Job): Promise<Verified> {
  if (await isFileDamaged(copy)) throw new Error("The copy came out damaged. Check the disk.");
  const app = await openApp({ db: copy, rules });
  const verdicts = await verifyAll(app.runtime).finally(app.close);
  const count = verdicts.reduce((sum, { faultCount }) => sum + faultCount, 0);
  if (count === 0) return { problem: null };
  // A fault may quote a name, which erasing its user would not find here.
  const failed = verdicts.filter(({ faultCount }) => faultCount > 0).map(({ label }) => label);
  const faults = count === 1 ? "a fault" : `${count} faults`;
  return {
    problem: `Its history has ${faults} (${failed.join("; ")}). Run "npx rulewarden verify".`,
  };
}

async function perform(job: Job): Promise<JobAnswer> {
  if (job.task === "backup") await backUp(job.from, job.copy);
  else await restore(job.copy, job.from, () => {});
  return verify(job);
}

process.once("disconnect", () => process.exit());
process.once("message", async (job: Job) => {
  const answer = await perform(job).catch((error: Error) => ({ failure: error.message }));
  process.send?.(answer, () => process.exit());
});
