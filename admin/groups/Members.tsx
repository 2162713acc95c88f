import GroupsOutlined from "@mui/icons-material/GroupsOutlined";
import type { ReactElement } from "react";
import { gameIdOf } from "../../server/engine/index.ts";
import { ActionButton, useAction } from "../actions/index.ts";
import type { TabProps } from "../characters/tab-props.ts";
import { SectionCard, useApi, useViewer } from "../kit/index.ts";
import { MembershipTable, withRoles } from "./MembershipTable.tsx";

function rolesInWords({ group }: TabProps["game"]): string {
  const roles = Object.values(group?.roles ?? {}).filter(({ retired }) => !retired);
  const sentences = roles.map(({ label, sees, spends, invites }) => {
    const rights = [(sees || spends) && "sees", spends && "spends", invites && "invites"].filter(
      Boolean,
    );
    return `${label}: ${rights.join(", ") || "no rights"}.`;
  });
  return sentences.join(" ");
}

function JoinButtons({ game, character: group }: TabProps): ReactElement {
  const viewer = useViewer();
  const filter = { group_id: group.id, user_id: viewer.id, current: true };
  const own = useApi("/memberships", { filter }).data;
  const invites = own?.some(
    ({ role, character_status }) =>
      character_status === "active" && game.group?.roles[role]?.invites,
  );
  const characters = { game: gameIdOf(game.id), status: "active" };
  const shared = { fixed: { group_id: group.id }, subject: group.name };
  const inviteForm = withRoles(game, useAction("proposals", "invite").description?.input);
  const addForm = withRoles(game, useAction("memberships", "create").description?.input);
  return (
    <>
      {invites && (
        <ActionButton
          resource="proposals"
          name="invite"
          {...shared}
          schema={inviteForm}
          references={{ characters }}
          success="Invited."
        />
      )}
      {own?.length === 0 && (
        <>
          <ActionButton
            resource="proposals"
            name="ask_to_join"
            {...shared}
            references={{ characters: { ...characters, played: true } }}
            success="Asked."
          />
          <ActionButton
            resource="memberships"
            name="create"
            {...shared}
            schema={addForm}
            references={{ characters }}
          />
        </>
      )}
    </>
  );
}

/** A group's tab. */
export function Members(props: TabProps): ReactElement {
  const { game, character: group } = props;
  return (
    <SectionCard
      title="Members"
      subtitle={rolesInWords(game)}
      actions={group.status === "active" && <JoinButtons {...props} />}
      flush
    >
      <MembershipTable
        of="group_id"
        id={group.id}
        empty={{ icon: GroupsOutlined, title: "Nobody is in it", hint: "Staff can add a member." }}
      />
    </SectionCard>
  );
}
