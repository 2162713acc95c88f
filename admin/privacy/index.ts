import { lazy } from "react";
import type { Section } from "../section.ts";

export const privacy: Section = {
  accountCards: [{ component: lazy(() => import("./OwnDataCard.tsx")) }],
};
