import UploadFileOutlined from "@mui/icons-material/UploadFileOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const imports: Section = {
  routes: [{ path: "/imports", screen: lazy(() => import("./ImportPage.tsx")) }],
  guards: { "/imports/*": "characters.import" },
  menu: [
    {
      label: "Import characters",
      to: "/imports",
      icon: UploadFileOutlined,
      group: "Staff",
    },
  ],
};
