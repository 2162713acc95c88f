import TuneOutlined from "@mui/icons-material/TuneOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const settings: Section = {
  routes: [{ path: "/settings", screen: lazy(() => import("./SettingsPage.tsx")) }],
  guards: { "/settings": "settings.manage" },
  menu: [
    {
      label: "Settings",
      to: "/settings",
      icon: TuneOutlined,
      group: "Community",
    },
  ],
};
