import AssignmentOutlined from "@mui/icons-material/AssignmentOutlined";
import FactCheckOutlined from "@mui/icons-material/FactCheckOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const applications: Section = {
  resources: [
    {
      name: "applications",
      list: lazy(() => import("./ApplicationList.tsx")),
      create: lazy(() => import("./apply/ApplyPage.tsx")),
      show: lazy(() => import("./ApplicationPage.tsx")),
    },
  ],
  routes: [
    { path: "/applications/:id/revise", screen: lazy(() => import("./apply/RevisePage.tsx")) },
    { path: "/review", screen: lazy(() => import("./queue/ReviewQueue.tsx")) },
  ],
  guards: { "/review": "applications.review" },
  menu: [
    { label: "Applications", to: "/applications", icon: AssignmentOutlined, group: "Play" },
    {
      label: "Review queue",
      to: "/review",
      icon: FactCheckOutlined,
      group: "Staff",
    },
  ],
};
