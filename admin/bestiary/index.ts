import PetsOutlined from "@mui/icons-material/PetsOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const bestiary: Section = {
  resources: [
    {
      name: "bestiary",
      list: lazy(() => import("./BestiaryList.tsx")),
      show: lazy(() => import("./StatBlockPage.tsx")),
    },
  ],
  menu: [
    {
      label: "Bestiary",
      to: "/bestiary",
      icon: PetsOutlined,
      group: "Staff",
      permission: "encounters.manage",
    },
  ],
};
