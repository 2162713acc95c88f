import ConstructionOutlined from "@mui/icons-material/ConstructionOutlined";
import UpdateOutlined from "@mui/icons-material/UpdateOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const workbench: Section = {
  routes: [
    { path: "/workbench", screen: lazy(() => import("./DraftList.tsx")) },
    { path: "/workbench/drafts/:id", screen: lazy(() => import("./editor/EditorPage.tsx")) },
    { path: "/workbench/drafts/:id/plan", screen: lazy(() => import("./plan/DraftPlanPage.tsx")) },
    { path: "/workbench/history", screen: lazy(() => import("./history/HistoryPage.tsx")) },
    { path: "/workbench/history/:id/plan", screen: lazy(() => import("./plan/RollBackPage.tsx")) },
    { path: "/workbench/odds", screen: lazy(() => import("./lab/OddsPage.tsx")) },
    { path: "/workbench/simulate", screen: lazy(() => import("./lab/SimulatePage.tsx")) },
    { path: "/workbench/defaults", screen: lazy(() => import("./DefaultsPage.tsx")) },
    { path: "/workbench/flagged", screen: lazy(() => import("./FlaggedList.tsx")) },
    { path: "/rule_changes", screen: lazy(() => import("./history/WhatChanged.tsx")) },
  ],
  guards: { "/workbench/*": "rules.edit" },
  menu: [
    { label: "What changed", to: "/rule_changes", icon: UpdateOutlined, group: "Rules" },
    {
      label: "Workbench",
      to: "/workbench",
      icon: ConstructionOutlined,
      group: "Rules",
    },
  ],
};
