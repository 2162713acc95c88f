import NotificationsOutlined from "@mui/icons-material/NotificationsOutlined";
import { Badge, IconButton } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { useUnread } from "./use-unread.ts";

export default function InboxBell(): ReactElement {
  const unread = useUnread();
  return (
    <IconButton component={Link} to="/inbox">
      <Badge badgeContent={unread} color="primary" slotProps={{ badge: { "aria-hidden": true } }}>
        <NotificationsOutlined titleAccess={unread > 0 ? `Inbox, ${unread} unread` : "Inbox"} />
      </Badge>
    </IconButton>
  );
}
