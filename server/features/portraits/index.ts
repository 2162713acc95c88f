import type { Feature } from "../../runtime/index.ts";
import { portraitActions } from "./actions.ts";
import { erase, ownData } from "./personal-data.ts";
import { portraitImage, portraits } from "./resource.ts";
import { portraitCheck } from "./verify.ts";

export const portraitsFeature = {
  resources: [portraits],
  actions: portraitActions,
  queries: [portraitImage],
  verify: [portraitCheck],
  erase,
  ownData,
} satisfies Feature;
