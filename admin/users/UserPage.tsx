import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import type { User } from "../../server/features/users/api.ts";
import { ActivityCard } from "../audit/RecentActivity.tsx";
import { CharacterItems } from "../characters/CharacterItems.tsx";
import {
  CardGrid,
  Loaded,
  needs,
  PageHeader,
  RelativeTime,
  SectionCard,
  StatusChip,
  useApi,
  useRecord,
} from "../kit/index.ts";
import { RoleChip } from "./RoleChip.tsx";
import { UnderWay } from "./UnderWay.tsx";
import { UserActions } from "./UserActions.tsx";

function Characters({ userId }: { userId: string }): ReactElement {
  const owned = useApi("/characters", { filter: { owner_id: userId }, sort: ["status", "ASC"] });
  const none = (
    <Typography variant="body2" sx={{ px: 2.5, pb: 2.5, color: "text.secondary" }}>
      None yet.
    </Typography>
  );
  return (
    <SectionCard flush title="Characters">
      <Loaded query={owned}>
        {(characters) =>
          characters.length > 0 ? <CharacterItems characters={characters} /> : none
        }
      </Loaded>
    </SectionCard>
  );
}

function Profile({ user }: { user: User }): ReactElement {
  const { canAccess: mayViewAudit } = useCanAccess(needs("audit.view"));
  const { canAccess: mayManageUsers } = useCanAccess(needs("users.manage"));
  const { id, name, role, status, has_password, created_at } = user;
  const badges = (
    <>
      <RoleChip value={role} />
      {status && status !== "active" && <StatusChip status={status} />}
      {status === "active" && !has_password && <StatusChip label="No password" />}
    </>
  );
  const joined = created_at && (
    <>
      Joined <RelativeTime at={created_at} />
    </>
  );
  return (
    <Box sx={{ "& .MuiListItemText-root": { overflowWrap: "anywhere" } }}>
      <PageHeader
        title={name}
        badge={badges}
        subtitle={joined}
        back={mayManageUsers ? { to: "/users", label: "Users" } : undefined}
        actions={<UserActions user={user} inline={2} />}
      />
      <CardGrid min={420}>
        <Characters userId={id} />
        <UnderWay userId={id} />
      </CardGrid>
      {mayViewAudit && (
        <Box sx={{ mt: 2 }}>
          <ActivityCard filter={{ actor_id: id }} />
        </Box>
      )}
    </Box>
  );
}

export default function UserPage(): ReactElement {
  return <Loaded query={useRecord("users")}>{(user) => <Profile user={user} />}</Loaded>;
}
