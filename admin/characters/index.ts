import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const characters: Section = {
  resources: [
    {
      name: "characters",
      list: lazy(() => import("../roster/RosterPage.tsx")),
      show: lazy(() => import("./CharacterPage.tsx")),
      create: lazy(() => import("./CharacterCreate.tsx")),
    },
  ],
  routes: [{ path: "/characters/view", screen: lazy(() => import("../roster/OpenView.tsx")) }],
  dashboardCards: [
    { component: lazy(() => import("./MyCharacters.tsx")), permission: "characters.play" },
  ],
  guards: { "/characters/create": "characters.create" },
  menu: [{ label: "Characters", to: "/characters", icon: BadgeOutlined, group: "Play" }],
};
