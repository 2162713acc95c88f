import type { Runtime } from "./context.ts";

const MAX_FAULTS_KEPT = 100;

export interface CheckReport {
  label: string;
  faultCount: number;
  /** The first hundred. */
  faults: string[];
}

/** Runs every feature's checks on one snapshot, so it can work beside a busy server. */
export function verifyAll(runtime: Runtime): Promise<CheckReport[]> {
  return runtime.store.snapshot(async (db) => {
    const verdicts: CheckReport[] = [];
    for (const check of runtime.features.flatMap((feature) => feature.verify ?? [])) {
      const verdict: CheckReport = { label: check.label, faultCount: 0, faults: [] };
      for await (const fault of check.faults(db, runtime)) {
        verdict.faultCount += 1;
        if (verdict.faultCount <= MAX_FAULTS_KEPT) verdict.faults.push(fault);
      }
      verdicts.push(verdict);
    }
    return verdicts;
  });
}
