import LinkIcon from "@mui/icons-material/Link";
import { Tab, Tabs } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Link } from "react-router-dom";
import type { Invitation } from "../../server/features/users/api.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { ActionButton } from "../actions/index.ts";
import { formatDateTime, PageHeader, SecretDialog } from "../kit/index.ts";

function reachOf({ single_use, expires_at }: Invitation): string {
  const who = single_use ? "One person" : "Anyone who has this link";
  return `${who} can join with it, until ${formatDateTime(expires_at)}.`;
}

export function UsersHeader({ tab }: { tab: "people" | "invitations" }): ReactElement {
  const [invitation, setInvitation] = useState<(Invitation & OneTimeSecret) | null>(null);
  return (
    <>
      <PageHeader
        title="Users"
        subtitle="Who belongs to the community, and what each may do."
        actions={
          <>
            <ActionButton
              resource="users"
              name="create"
              defaultValues={{ role: "player" }}
              button={{ variant: "outlined" }}
            />
            <ActionButton
              resource="invitations"
              name="create"
              icon={<LinkIcon />}
              button={{ variant: "contained" }}
              defaultValues={{ role: "player" }}
              success={false}
              onDone={setInvitation}
            />
          </>
        }
      />
      <Tabs value={tab} sx={{ mb: 2.5 }}>
        <Tab value="people" label="People" component={Link} to="/users" />
        <Tab value="invitations" label="Invitations" component={Link} to="/users/invitations" />
      </Tabs>
      {invitation && (
        <SecretDialog
          title="Invitation link"
          description={reachOf(invitation)}
          secret={invitation.secret}
          onClose={() => setInvitation(null)}
        />
      )}
    </>
  );
}
