import SaveOutlined from "@mui/icons-material/SaveOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const backups: Section = {
  resources: [{ name: "backups", list: lazy(() => import("./BackupList.tsx")) }],
  guards: { "/backups": "owner" },
  menu: [{ label: "Backups", to: "/backups", icon: SaveOutlined, group: "Community" }],
  banners: [{ component: lazy(() => import("./SamplesBanner.tsx")), permission: "owner" }],
};
