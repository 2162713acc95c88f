import type { Feature } from "../../runtime/index.ts";
import { eraseUser } from "./erase.ts";
import { downloadOwnData } from "./own-data.ts";

export const privacyFeature = {
  actions: [eraseUser],
  queries: [downloadOwnData],
} satisfies Feature;
