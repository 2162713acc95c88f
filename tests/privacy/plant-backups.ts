import { markSamples } from "../../server/features/settings/index.ts";
import { backUpNow, confirm, PASSWORD } from "../features/backups/support.ts";
import type { World } from "./world.ts";

// Each gives the body with which its route then succeeds.

export async function confirmedOwner({ app, owner }: World): Promise<object> {
  await confirm(app, owner);
  return { password: PASSWORD };
}

export async function keptBackup(world: World): Promise<object> {
  const { owner } = world;
  await confirmedOwner(world);
  if ((await owner.list("backups").ok()).length === 0) await backUpNow(owner);
  return {};
}

export async function asSamples(world: World): Promise<object> {
  await confirmedOwner(world);
  await world.app.store.write(markSamples);
  return { community_name: "Sweep", rules: "live" };
}
