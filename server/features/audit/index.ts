import type { Feature } from "../../runtime/index.ts";
import { eraseQuotes, eraseTexts } from "./erase.ts";
import { audit } from "./resource.ts";
import { chainFaults } from "./verify.ts";

export const auditFeature = {
  resources: [audit],
  verify: [{ label: "The audit chain", faults: chainFaults }],
  erase: eraseTexts,
  characters: { textErased: eraseQuotes },
} satisfies Feature;
