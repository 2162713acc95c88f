import { Box } from "@mui/material";
import type { ReactElement } from "react";
import { SearchInput, SelectInput } from "react-admin";
import type { User } from "../../server/features/users/api.ts";
import { NameAvatar, RelativeTime, StatusChip, useRules } from "../kit/index.ts";
import { Column, choicesFrom, ListFrame, Table } from "../lists/index.ts";
import { RoleChip } from "./RoleChip.tsx";
import { UserActions } from "./UserActions.tsx";
import { UsersHeader } from "./UsersHeader.tsx";

const STATUSES = choicesFrom(["active", "suspended", "erased"]);

const Col = Column<User>;

export default function UserList(): ReactElement {
  const { roles } = useRules().platform;

  return (
    <>
      <UsersHeader tab="people" />
      <ListFrame
        resource="users"
        sort={{ field: "name", order: "ASC" }}
        filters={[
          <SearchInput key="q" source="q" placeholder="Search by name" alwaysOn />,
          <SelectInput key="role" source="role" label="Role" choices={roles} alwaysOn />,
          <SelectInput key="status" source="status" label="Status" choices={STATUSES} alwaysOn />,
        ]}
      >
        <Table
          empty={{ title: "Nobody is here yet", hint: "Make an invitation link and share it." }}
        >
          <Col
            label="Name"
            source="name"
            render={({ name }) => (
              <Box
                component="span"
                sx={{ display: "flex", alignItems: "center", gap: 1.5, fontWeight: 600 }}
              >
                <NameAvatar name={name} />
                {name}
              </Box>
            )}
            to={({ id }) => `/users/${id}/show`}
          />
          <Col
            label="Role"
            source="role"
            phone="badge"
            render={({ role }) => <RoleChip value={role} />}
          />
          <Col
            label="Status"
            render={({ status, has_password }) =>
              status === "active" && !has_password ? (
                <StatusChip label="No password" />
              ) : (
                status && <StatusChip status={status} />
              )
            }
          />
          <Col
            label="Joined"
            source="created_at"
            render={({ created_at }) => created_at && <RelativeTime at={created_at} />}
          />
          <Col phone="badge" render={(user) => <UserActions user={user} inline={0} />} />
        </Table>
      </ListFrame>
    </>
  );
}
