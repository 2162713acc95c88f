import HistoryOutlined from "@mui/icons-material/HistoryOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const audit: Section = {
  resources: [{ name: "audit", list: lazy(() => import("./AuditList.tsx")) }],
  guards: { "/audit": "audit.view" },
  menu: [
    {
      label: "Audit log",
      to: "/audit",
      icon: HistoryOutlined,
      group: "Community",
    },
  ],
  dashboardCards: [
    { component: lazy(() => import("./RecentActivity.tsx")), permission: "audit.view" },
  ],
};
