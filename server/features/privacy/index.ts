import type { Feature } from "../../runtime/index.ts";
import { eraseUser } from "./erase.ts";
import { downloadOwnData } from "./own-data.ts";
import { finishScrubs } from "./scrub.ts";

export const privacyFeature = {
  actions: [eraseUser],
  queries: [downloadOwnData],
  workers: [finishScrubs],
} satisfies Feature;
