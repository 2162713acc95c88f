import EditNoteOutlined from "@mui/icons-material/EditNoteOutlined";
import UploadFileOutlined from "@mui/icons-material/UploadFileOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const imports: Section = {
  routes: [
    { path: "/imports", screen: lazy(() => import("./ImportPage.tsx")) },
    { path: "/sheet-updates", screen: lazy(() => import("./UpdatePage.tsx")) },
  ],
  guards: { "/imports/*": "characters.import", "/sheet-updates": "characters.correct" },
  menu: [
    {
      label: "Import characters",
      to: "/imports",
      icon: UploadFileOutlined,
      group: "Staff",
    },
    {
      label: "Update sheets",
      to: "/sheet-updates",
      icon: EditNoteOutlined,
      group: "Staff",
    },
  ],
};
