import ForumOutlined from "@mui/icons-material/ForumOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const scenes: Section = {
  resources: [
    {
      name: "scenes",
      list: lazy(() => import("./SceneList.tsx")),
      show: lazy(() => import("./ScenePage.tsx")),
      recordRepresentation: "title",
    },
  ],
  routes: [{ path: "/scenes/review", screen: lazy(() => import("./ReviewQueue.tsx")) }],
  guards: { "/scenes/review": "scenes.review" },
  menu: [
    {
      label: "Scenes",
      to: "/scenes",
      icon: ForumOutlined,
      group: "Play",
      when: (game) => game.scenes !== undefined,
    },
  ],
};
