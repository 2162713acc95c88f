import GavelOutlined from "@mui/icons-material/GavelOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const appeals: Section = {
  resources: [{ name: "appeals", list: lazy(() => import("./AppealList.tsx")) }],
  guards: { "/appeals": "staff.view" },
  menu: [{ label: "Appeals", to: "/appeals", icon: GavelOutlined, group: "Staff" }],
};
