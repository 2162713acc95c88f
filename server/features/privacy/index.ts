import type { Feature } from "../../runtime/index.ts";
import { eraseUser } from "./erase.ts";
import { downloadOwnData } from "./own-data.ts";

export const privacyFeature: Feature = { actions: [eraseUser], queries: [downloadOwnData] };
