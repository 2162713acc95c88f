import LinkIcon from "@mui/icons-material/Link";
import type { ReactElement } from "react";
import type { Invitation } from "../../server/features/users/api.ts";
import { ActionButtons } from "../actions/index.ts";
import { RelativeTime, StatusChip } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { RoleChip } from "./RoleChip.tsx";
import { UsersHeader } from "./UsersHeader.tsx";

const Col = Column<Invitation>;

export default function InvitationList(): ReactElement {
  return (
    <>
      <UsersHeader tab="invitations" />
      <ListFrame
        resource="invitations"
        sort={{ field: "created_at", order: "DESC" }}
        actions={false}
      >
        <Table
          empty={{
            icon: LinkIcon,
            title: "No invitations yet",
            hint: "Make a link above and post it where your players are. One link serves them all, and you can revoke it.",
          }}
        >
          <Col label="Invitation" render={({ label }) => label || "Unnamed link"} />
          <Col label="Role" render={({ role }) => <RoleChip value={role} />} />
          <Col
            label="Status"
            phone="badge"
            render={({ status }) => <StatusChip status={status} />}
          />
          <Col
            label="Joined with it"
            render={({ uses, single_use }) => (single_use ? `${uses} of 1` : uses)}
          />
          <Col label="Made by" render={({ created_by_name }) => created_by_name} />
          <Col label="Expires" render={({ expires_at }) => <RelativeTime at={expires_at} />} />
          <Col
            render={(invitation) =>
              invitation.status === "open" && (
                <ActionButtons resource="invitations" record={invitation} size="small" />
              )
            }
          />
        </Table>
      </ListFrame>
    </>
  );
}
