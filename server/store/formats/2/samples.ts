import type { StepContext } from "../../upgrade.ts";

const SAMPLE_USERS = [
  "Sample admin",
  "Sample reviewer",
  "Sample player Ash",
  "Sample player Birch",
];

/** Format 1 did not record that the samples were loaded, but their users show it. */
export async function recognizeSamples({ tx, rewrite }: StepContext): Promise<void> {
  const found = await tx
    .selectFrom("users")
    .select("id")
    .where("name", "in", SAMPLE_USERS)
    .execute();
  if (found.length === SAMPLE_USERS.length)
    await rewrite("settings", () => ({ has_samples: 1 as const }));
}
