import HelpOutlineOutlined from "@mui/icons-material/HelpOutlineOutlined";
import { IconButton, Tooltip } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { Link, useLocation } from "react-router-dom";
import { needs } from "../client/access.ts";
import { helpAt } from "./topics.ts";

export default function HelpButton(): ReactElement {
  const { pathname } = useLocation();
  // On a phone, the staff view's switch takes the last of the top bar's room. The account menu has this too.
  const { canAccess: isStaff } = useCanAccess(needs("staff.view"));
  const display = { xs: isStaff ? "none" : "inline-flex", sm: "inline-flex" };
  return (
    <Tooltip title="Help with this screen">
      <IconButton component={Link} to={helpAt(pathname)} sx={{ display }}>
        <HelpOutlineOutlined />
      </IconButton>
    </Tooltip>
  );
}
