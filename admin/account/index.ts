import { lazy } from "react";
import type { Section } from "../section.ts";

export const account: Section = {
  routes: [{ path: "/account", screen: lazy(() => import("./AccountPage.tsx")) }],
};
