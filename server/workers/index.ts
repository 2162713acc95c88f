import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { aboutFile } from "../compiler/diagnostic.ts";
import { deepFreeze, type RuleFile } from "../compiler/index.ts";
import { SIMULATION_LIMITS } from "../engine/encounters/simulation-limits.ts";
import { RuleError } from "../engine/index.ts";
import type { Checked } from "./tasks.ts";
import { Thread } from "./thread.ts";

export type { OddsQuestion } from "./encounter-odds.ts";
export type { Checked };

/** For what someone waits on as they type. */
export const quickThread = new Thread(30);
/** Any player can ask for odds, so they have a queue that no publication waits in. */
export const oddsThread = new Thread(30);
export const workbookThread = new Thread(60);
export const simulationThread = new Thread(SIMULATION_LIMITS.seconds);

/** The editor, the plan and the publication all ask about the same text. */
const recent = new LRUCache<string, Promise<Checked>>({ max: 8 });

/** Compiles untrusted rule text and runs its examples, while the server goes on answering. */
export function checkRules(files: readonly RuleFile[]): Promise<Checked> {
  const key = createHash("sha256").update(JSON.stringify(files)).digest("hex");
  const checked =
    recent.get(key) ??
    quickThread.run("check", files).then(deepFreeze, (error: unknown): Checked => {
      recent.delete(key);
      if (!(error instanceof RuleError)) throw error;
      const diagnostics = [
        aboutFile("games", `The rules are too large to check. ${error.message}`),
      ];
      return { ruleSet: null, diagnostics, failingExamples: [] };
    });
  recent.set(key, checked);
  return checked;
}
