import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const characters: Section = {
  resources: [
    {
      name: "characters",
      list: lazy(() => import("./CharacterList.tsx")),
      show: lazy(() => import("./CharacterPage.tsx")),
      create: lazy(() => import("./CharacterCreate.tsx")),
    },
  ],
  dashboardCards: [
    { component: lazy(() => import("./MyCharacters.tsx")), permission: "characters.play" },
  ],
  menu: [{ label: "Characters", to: "/characters", icon: BadgeOutlined, group: "Play" }],
};
