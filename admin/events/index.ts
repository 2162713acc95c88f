import EventOutlined from "@mui/icons-material/EventOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const events: Section = {
  resources: [
    {
      name: "events",
      list: lazy(() => import("./EventList.tsx")),
      show: lazy(() => import("./EventPage.tsx")),
    },
  ],
  dashboardCards: [{ component: lazy(() => import("./UpcomingEvents.tsx")) }],
  menu: [{ label: "Events", to: "/events", icon: EventOutlined, group: "Play" }],
};
