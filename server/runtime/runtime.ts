import { randomBytes, randomInt } from "node:crypto";
import type { Dice, Runtime, Services } from "./context.ts";
import type { Feature } from "./feature.ts";
import type { Action } from "./write/action.ts";

export const secureDice: Dice = {
  roll: (sides) => randomInt(1, sides + 1),
  seed: () => randomBytes(32).toString("hex"),
};

export async function openRuntime(services: Services, features: Feature[]): Promise<Runtime> {
  const offered = new Map<string, Action[]>();
  for (const action of features.flatMap((feature) => feature.actions ?? [])) {
    if (action.subject !== "one") continue;
    offered.set(action.resourceName, [...(offered.get(action.resourceName) ?? []), action]);
  }
  const runtime: Runtime = {
    ...services,
    features,
    actionsOn: (resource) => offered.get(resource) ?? [],
  };
  for (const feature of features) await feature.open?.(runtime);
  return runtime;
}
