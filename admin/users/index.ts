import GroupOutlined from "@mui/icons-material/GroupOutlined";
import { lazy } from "react";
import type { Section } from "../section.ts";

export const users: Section = {
  resources: [
    {
      name: "users",
      list: lazy(() => import("./UserList.tsx")),
      show: lazy(() => import("./UserPage.tsx")),
    },
  ],
  routes: [{ path: "/users/invitations", screen: lazy(() => import("./InvitationList.tsx")) }],
  guards: { "/users": "users.manage", "/users/invitations": "users.manage" },
  menu: [
    {
      label: "Users",
      to: "/users",
      icon: GroupOutlined,
      group: "Community",
    },
  ],
};
