import { lazy } from "react";
import type { Section } from "../section.ts";

export const inbox: Section = {
  routes: [{ path: "/inbox", screen: lazy(() => import("./InboxPage.tsx")) }],
  appBarItems: [{ component: lazy(() => import("./InboxBell.tsx")) }],
};
