import HelpOutlineOutlined from "@mui/icons-material/HelpOutlineOutlined";
import { IconButton, Tooltip } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { Link, useLocation } from "react-router-dom";
import { needs } from "../client/access.ts";
import { routeOf, topicAt } from "./topics.ts";

export default function HelpButton(): ReactElement {
  const topic = topicAt(useLocation().pathname);
  // On a phone, the staff view's switch takes the last of the top bar's room. Help is in the menu too.
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const display = { xs: isStaff ? "none" : "inline-flex", sm: "inline-flex" };
  return (
    <Tooltip title="Help with this screen">
      <IconButton component={Link} to={routeOf(topic) ?? "/help"} sx={{ display }}>
        <HelpOutlineOutlined />
      </IconButton>
    </Tooltip>
  );
}
