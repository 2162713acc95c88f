import type { ReactElement } from "react";
import { SelectInput } from "react-admin";
import { type Game, openRoles } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { Membership } from "../../server/features/groups/api.ts";
import { ActionButtons, useAction } from "../actions/index.ts";
import type { EmptyStateProps } from "../kit/EmptyState.tsx";
import { RelativeTime, StatusChip, useGame } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { characterLink } from "../sheet/links.ts";

/** An action's form, with a kind of group's roles to choose from. */
export function withRoles(kind: Game, schema: FormSchema = {}): FormSchema {
  const ids = openRoles(kind);
  const labels = ids.map((id) => kind.group?.roles[id]?.label ?? id);
  const role: FormSchema = {
    type: "string",
    title: "Role",
    enum: ids,
    "x-labels": labels,
    default: ids.at(-1),
  };
  return { ...schema, properties: { ...schema.properties, role } };
}

function Standing({ membership }: { membership: Membership }): ReactElement {
  const { left_at, character_status, character_name } = membership;
  const schema = withRoles(
    useGame(membership.game),
    useAction("memberships", "set_role").description?.input,
  );
  if (left_at) return <StatusChip label="Left" />;
  return (
    <>
      {character_status !== "active" && <StatusChip status={character_status} />}{" "}
      <ActionButtons
        resource="memberships"
        record={membership}
        subject={character_name}
        inline={0}
        options={{ set_role: { schema, defaultValues: { role: membership.role } } }}
      />
    </>
  );
}

const CURRENT = { current: true };
const TIMES = [
  { id: true, label: "Present" },
  { id: false, label: "Past" },
];

const Col = Column<Membership>;

interface Props {
  /** Which side the sheet with this `id` is on. The other side is listed. */
  of: "group_id" | "character_id";
  id: string;
  empty: EmptyStateProps;
}

export function MembershipTable({ of, id, empty }: Props): ReactElement {
  const listsMembers = of === "group_id";
  return (
    <ListFrame
      embedded
      resource="memberships"
      sort={{ field: "joined_at", order: "ASC" }}
      filter={{ [of]: id }}
      filterDefaultValues={CURRENT}
      filters={[
        <SelectInput key="current" source="current" label="Show" choices={TIMES} alwaysOn />,
      ]}
    >
      <Table empty={empty} usualFilters={CURRENT}>
        <Col
          label={listsMembers ? "Character" : "Group"}
          render={(row) => (listsMembers ? row.character_name : row.group_name)}
          to={(row) => characterLink({ id: listsMembers ? row.character_id : row.group_id })}
        />
        <Col label="Role" render={({ role_label }) => role_label} />
        <Col label="Player" render={({ user_name }) => user_name} />
        <Col
          label="Joined"
          source="joined_at"
          render={({ joined_at }) => <RelativeTime at={joined_at} />}
        />
        <Col
          align="right"
          phone="badge"
          render={(membership) => <Standing membership={membership} />}
        />
      </Table>
    </ListFrame>
  );
}
