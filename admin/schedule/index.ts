import ScheduleOutlined from "@mui/icons-material/ScheduleOutlined";
import { lazy } from "react";
import { groupsOf } from "../../server/engine/groups.ts";
import type { Section } from "../section.ts";

const screen = lazy(() => import("./SchedulePage.tsx"));

export const schedule: Section = {
  // A change in a sheet's history links to its run.
  routes: [
    { path: "/schedule", screen },
    { path: "/schedule_runs/:id/show", screen },
  ],
  menu: [
    {
      label: "Schedule",
      to: "/schedule",
      icon: ScheduleOutlined,
      group: "Rules",
      when: (game) => [game, ...groupsOf(game)].some((kind) => kind.schedule),
    },
  ],
};
