import BackupOutlined from "@mui/icons-material/BackupOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const backups: Section = {
  resources: [{ name: "backups", list: lazy(() => import("./BackupList.tsx")) }],
  guards: { "/backups": "owner" },
  menu: [{ label: "Backups", to: "/backups", icon: BackupOutlined, group: "Community" }],
  banners: [{ component: lazy(() => import("./SamplesBanner.tsx")), permission: "owner" }],
};
