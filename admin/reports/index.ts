import InsightsOutlined from "@mui/icons-material/InsightsOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const reports: Section = {
  routes: [{ path: "/reports/:report?", screen: lazy(() => import("./ReportsPage.tsx")) }],
  guards: { "/reports/*": "staff.view" },
  menu: [
    {
      label: "Reports",
      to: "/reports",
      icon: InsightsOutlined,
      group: "Staff",
    },
  ],
};
