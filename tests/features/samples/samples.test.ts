import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createLog } from "../../../server/runtime/index.ts";
import { startApp } from "../../support/app.ts";
import type { Client, Json } from "../../support/client.ts";
import { editedRules } from "../../support/edited-rules.ts";
import { withSamples } from "../../support/samples.ts";

const withoutOdds = (chapter: string): string => chapter.replace(/\{\{odds .*\}\}/g, "");
const houseRules = await editedRules({
  "devil_hunter/origins.yaml": (text) => text.replace("stat_points: 145", "stat_points: 140"),
  "devil_hunter/examples.yaml": () => "examples: {}",
  "devil_hunter/chapters/fear.md": withoutOdds,
  "devil_hunter/chapters/fights.md": withoutOdds,
});
await rm(join(houseRules, "games", "vampire_v5"), { recursive: true });
await rename(join(houseRules, "games", "bloodsuckers"), join(houseRules, "games", "homebrew"));

async function start(options?: Parameters<typeof startApp>[0]) {
  const app = await startApp(options);
  onTestFinished(app.stop);
  return app;
}

async function distinct(client: Client, resource: string, field: string): Promise<string[]> {
  const records: Json[] = await client.list(resource, { range: [0, 999] }).ok();
  return [...new Set(records.map((record) => record[field]))].sort();
}

test("the shipped rules refuse none of the samples, and every screen has something", async () => {
  const app = await start();
  const { owner, refusals } = await withSamples(app);
  expect(refusals).toEqual([]);
  expect(await app.verify()).toEqual([]);

  const found = (resource: string, field: string) => distinct(owner, resource, field);
  expect(await found("characters", "game")).toEqual(["bloodsuckers", "devil_hunter", "vampire_v5"]);
  expect(await found("applications", "status")).toEqual(
    "approved changes_requested closed denied pending undone withdrawn".split(" "),
  );
  expect(await found("events", "status")).toEqual(["applied", "draft", "reversed"]);
  expect(await found("scenes", "status")).toEqual(["approved", "pending", "rejected", "withdrawn"]);
  expect(await found("encounters", "status")).toEqual(["active", "completed", "draft"]);
  expect(await found("ledger", "kind")).toEqual(
    expect.arrayContaining(["adjustment", "approval", "payout", "purchase", "reversal", "scene"]),
  );
  expect((await found("audit", "at")).at(-1)).toBe(app.clock.now().toISOString());

  const users: Json[] = await owner.list("users").ok();
  expect(users.filter((user) => user.has_password || !/^Sample /.test(user.name))).toEqual([]);
});

test("the setup link loads what fits a community's own games and rules", async () => {
  const app = await start({ rules: houseRules, log: createLog("silent") });
  const token = (await app.setupLink()).split("/").at(-1);
  const body = { token, name: "Founder", password: "a long enough password", load_samples: true };
  await app.visitor.post("/links/accept", body).ok();

  const admin = await app.user("admin");
  expect(await distinct(admin, "characters", "game")).toEqual(["devil_hunter"]);
  const names = await distinct(admin, "characters", "name");
  expect(names).toContain("Mika Arashi");
  expect(names).not.toContain("Rust");
  expect(await app.verify()).toEqual([]);
});
