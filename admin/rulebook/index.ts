import MenuBookOutlined from "@mui/icons-material/MenuBookOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const rulebook: Section = {
  routes: [
    {
      path: "/rulebook/:chapter?",
      screen: lazy(() => import("./RulebookPage.tsx")),
      access: "public",
    },
  ],
  menu: [{ label: "Rulebook", to: "/rulebook", icon: MenuBookOutlined, group: "Rules" }],
  banners: [{ component: lazy(() => import("./FolderBanner.tsx")), permission: "rules.edit" }],
};
