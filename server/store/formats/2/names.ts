import { fold, nameKey } from "../../../engine/fold.ts";
import type { StepContext } from "../../upgrade.ts";

const NAMED = [
  "users",
  "characters",
  "stat_blocks",
  "encounters",
  "events",
  "rule_drafts",
  "discord_webhooks",
] as const;

/** Keys now fold more letters, and sort numbers by value. */
export async function remakeNameKeys({ rewrite }: StepContext): Promise<void> {
  for (const table of NAMED) await rewrite(table, ({ name }) => ({ name_key: nameKey(name) }));
  await rewrite("applications", ({ title }) => ({ title_key: nameKey(title) }));
  await rewrite("tokens", ({ label }) => ({ label_key: nameKey(label) }));
  // An erased summary has no key.
  await rewrite("scenes", (scene) => ({ summary_key: scene.summary_key && fold(scene.summary) }));
}
