import { lazy } from "react";
import type { Section } from "../section.ts";

export const discord: Section = {
  routes: [
    { path: "/discord/:failure", screen: lazy(() => import("./FailurePage.tsx")), access: "bare" },
  ],
  signInItems: [{ component: lazy(() => import("./SignInButton.tsx")) }],
  accountCards: [{ component: lazy(() => import("./AccountCard.tsx")) }],
  settingsCards: [
    { component: lazy(() => import("./ApplicationCard.tsx")), permission: "settings.manage" },
    { component: lazy(() => import("./ChannelsCard.tsx")), permission: "settings.manage" },
  ],
};
