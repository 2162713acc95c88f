import SpaceDashboardOutlined from "@mui/icons-material/SpaceDashboardOutlined";
import type { Section } from "../section.ts";

export const dashboard: Section = {
  menu: [{ label: "Dashboard", to: "/", icon: SpaceDashboardOutlined, group: "Home" }],
};
