import GroupsOutlined from "@mui/icons-material/GroupsOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const groups: Section = {
  routes: [{ path: "/groups", screen: lazy(() => import("./GroupList.tsx")) }],
  menu: [
    {
      label: "Groups",
      to: "/groups",
      icon: GroupsOutlined,
      group: "Play",
      when: (game) => game.group_sheets !== undefined,
    },
  ],
};
