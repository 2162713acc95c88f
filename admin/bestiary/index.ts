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
  guards: { "/bestiary/*": "encounters.manage" },
  menu: [
    {
      label: "Bestiary",
      to: "/bestiary",
      icon: PetsOutlined,
      group: "Staff",
    },
  ],
};
