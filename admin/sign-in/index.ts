import { lazy } from "react";
import type { Section } from "../section.ts";

export const signIn: Section = {
  routes: [{ path: "/link/:token", screen: lazy(() => import("./LinkPage.tsx")), access: "bare" }],
};
