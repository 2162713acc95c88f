import { Box } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { User } from "../../server/features/users/api.ts";
import type { Secret } from "../../server/runtime/api.ts";
import { ActionButtons } from "../actions/index.ts";
import {
  type Column,
  NameAvatar,
  RelativeTime,
  ResourceList,
  SecretDialog,
  StatusChip,
  useRules,
} from "../kit/index.ts";
import { RoleChip } from "./RoleChip.tsx";
import { UsersHeader } from "./UsersHeader.tsx";

const STATUSES = [
  { id: "active", label: "Active" },
  { id: "suspended", label: "Suspended" },
  { id: "erased", label: "Erased" },
];

const COLUMNS: Column<User>[] = [
  {
    label: "Name",
    sort: "name",
    render: ({ name }) => (
      <Box sx={{ display: "flex", alignItems: "center", gap: 1.5, fontWeight: 600 }}>
        <NameAvatar name={name} />
        {name}
      </Box>
    ),
  },
  { label: "Role", sort: "role", phone: "badge", render: ({ role }) => <RoleChip value={role} /> },
  {
    label: "Status",
    render: ({ status, has_password }) =>
      status === "active" && !has_password ? (
        <StatusChip label="No password" />
      ) : (
        status && <StatusChip status={status} />
      ),
  },
  {
    label: "Joined",
    sort: "created_at",
    render: ({ created_at }) => created_at && <RelativeTime at={created_at} />,
  },
];

export default function UserList(): ReactElement {
  const { roles } = useRules().platform;
  const [link, setLink] = useState<(User & Secret) | null>(null);

  const actions: Column<User> = {
    label: "",
    phone: "badge",
    render: (user) => (
      <ActionButtons
        resource="users"
        record={user}
        inline={0}
        subject={user.name}
        options={{
          set_role: { defaultValues: { role: user.role } },
          password_link: { success: false, onDone: setLink },
        }}
      />
    ),
  };

  return (
    <>
      <UsersHeader tab="people" />
      <ResourceList
        resource="users"
        sort={{ field: "name", order: "ASC" }}
        search="Search by name"
        filters={[
          { source: "role", label: "Role", choices: roles },
          { source: "status", label: "Status", choices: STATUSES },
        ]}
        columns={[...COLUMNS, actions]}
        empty={{ title: "Nobody is here yet", hint: "Make an invitation link and share it." }}
      />
      {link && (
        <SecretDialog
          title="Password link"
          description={`Send it to ${link.name} alone. It works once.`}
          secret={link.secret}
          onClose={() => setLink(null)}
        />
      )}
    </>
  );
}
