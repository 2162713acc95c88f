import HelpOutlineOutlined from "@mui/icons-material/HelpOutlineOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const help: Section = {
  routes: [
    { path: "/help", screen: lazy(() => import("./HelpHome.tsx")) },
    { path: "/help/:name", screen: lazy(() => import("./HelpPage.tsx")) },
  ],
  menu: [{ label: "Help", to: "/help", icon: HelpOutlineOutlined, group: "Community" }],
  appBarItems: [{ component: lazy(() => import("./HelpButton.tsx")) }],
};
