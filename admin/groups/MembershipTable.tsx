import type { ReactElement } from "react";
import { type Game, openRoles } from "../../server/engine/index.ts";
import type { FormSchema } from "../../server/engine/rules/json-schema.ts";
import type { Membership } from "../../server/features/groups/api.ts";
import { ActionButtons, useAction } from "../actions/index.ts";
import { characterLink } from "../characters/links.ts";
import type { EmptyStateProps } from "../kit/EmptyState.tsx";
import { type Column, RelativeTime, ResourceList, StatusChip, useGame } from "../kit/index.ts";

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

const DETAILS: Column<Membership>[] = [
  { label: "Role", render: ({ role_label }) => role_label },
  { label: "Player", render: ({ user_name }) => user_name },
  {
    label: "Joined",
    sort: "joined_at",
    render: ({ joined_at }) => <RelativeTime at={joined_at} />,
  },
  {
    label: "",
    align: "right",
    phone: "badge",
    render: (membership) => <Standing membership={membership} />,
  },
];

interface Props {
  /** Which side the sheet with this `id` is on. The other side is listed. */
  of: "group_id" | "character_id";
  id: string;
  empty: EmptyStateProps;
}

export function MembershipTable({ of, id, empty }: Props): ReactElement {
  const listsMembers = of === "group_id";
  const first: Column<Membership> = listsMembers
    ? { label: "Character", render: ({ character_name }) => character_name }
    : { label: "Group", render: ({ group_name }) => group_name };
  return (
    <ResourceList
      embedded
      resource="memberships"
      sort={{ field: "joined_at", order: "ASC" }}
      filter={{ [of]: id }}
      defaultFilters={{ current: true }}
      filters={[
        {
          source: "current",
          label: "Show",
          choices: [
            { id: true, label: "Present" },
            { id: false, label: "Past" },
          ],
        },
      ]}
      columns={[first, ...DETAILS]}
      rowLink={(row) => characterLink({ id: listsMembers ? row.character_id : row.group_id })}
      empty={empty}
    />
  );
}
