import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { useNotify } from "react-admin";
import { useNavigate } from "react-router-dom";
import type { Notice } from "../../server/features/inbox/api.ts";
import { useAction } from "../actions/index.ts";
import { messageOf, PageHeader, RelativeTime, StatusChip } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { useUnread } from "./use-unread.ts";

const Col = Column<Notice>;

export default function InboxPage(): ReactElement {
  const unread = useUnread();
  const markRead = useAction("notices", "mark_read");
  const markAllRead = useAction("notices", "mark_all_read");
  const navigate = useNavigate();
  const notify = useNotify();
  const complain = (error: unknown): void => notify(messageOf(error), { type: "error" });

  function open(notice: Notice): void {
    if (!notice.read) markRead.run({}, { record: notice }).catch(complain);
    navigate(notice.link);
  }

  return (
    <>
      <PageHeader
        title="Inbox"
        subtitle={unread > 0 ? `${unread} unread` : "Nothing unread"}
        actions={
          unread > 0 && (
            <Button variant="outlined" onClick={() => markAllRead.run({}).catch(complain)}>
              Mark all as read
            </Button>
          )
        }
      />
      <ListFrame resource="notices" sort={{ field: "id", order: "DESC" }} actions={false}>
        <Table
          empty={{
            title: "No notices yet",
            hint: "You hear here when an application is decided, a payout arrives or it is your turn.",
          }}
        >
          <Col
            label="Notice"
            render={({ text, read }) => (
              <Box component="span" sx={{ fontWeight: read ? 400 : 650, color: "text.primary" }}>
                {text}
              </Box>
            )}
            onOpen={open}
          />
          <Col
            label="State"
            phone="badge"
            render={({ read }) =>
              read ? <StatusChip label="Read" /> : <StatusChip label="New" tone="info" />
            }
          />
          <Col label="When" render={({ created_at }) => <RelativeTime at={created_at} />} />
        </Table>
      </ListFrame>
    </>
  );
}
