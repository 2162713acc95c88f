import LinkIcon from "@mui/icons-material/Link";
import type { ReactElement } from "react";
import type { Invitation } from "../../server/features/users/api.ts";
import { ActionButtons } from "../actions/index.ts";
import { type Column, RelativeTime, ResourceList, StatusChip } from "../kit/index.ts";
import { RoleChip } from "./RoleChip.tsx";
import { UsersHeader } from "./UsersHeader.tsx";

const COLUMNS: Column<Invitation>[] = [
  { label: "Invitation", render: ({ label }) => label || "Unnamed link" },
  { label: "Role", render: ({ role }) => <RoleChip value={role} /> },
  { label: "Status", phone: "badge", render: ({ status }) => <StatusChip status={status} /> },
  {
    label: "Joined with it",
    render: ({ uses, single_use }) => (single_use ? `${uses} of 1` : uses),
  },
  { label: "Made by", render: ({ created_by_name }) => created_by_name },
  { label: "Expires", render: ({ expires_at }) => <RelativeTime at={expires_at} /> },
  {
    label: "",
    render: (invitation) =>
      invitation.status === "open" && (
        <ActionButtons resource="invitations" record={invitation} size="small" />
      ),
  },
];

export default function InvitationList(): ReactElement {
  return (
    <>
      <UsersHeader tab="invitations" />
      <ResourceList
        resource="invitations"
        sort={{ field: "created_at", order: "DESC" }}
        columns={COLUMNS}
        exportable={false}
        empty={{
          icon: LinkIcon,
          title: "No invitations yet",
          hint: "Make a link above and post it where your players are. One link serves them all, and you can revoke it.",
        }}
      />
    </>
  );
}
