import ShieldOutlined from "@mui/icons-material/ShieldOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const encounters: Section = {
  resources: [
    {
      name: "encounters",
      list: lazy(() => import("./EncounterList.tsx")),
      show: lazy(() => import("./EncounterPage.tsx")),
    },
  ],
  menu: [{ label: "Encounters", to: "/encounters", icon: ShieldOutlined, group: "Play" }],
};
