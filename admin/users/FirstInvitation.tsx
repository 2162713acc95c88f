import GroupAddOutlined from "@mui/icons-material/GroupAddOutlined";
import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { User } from "../../server/features/users/api.ts";
import { EmptyState, SectionCard, useApi } from "../kit/index.ts";

/** A new Owner's next step, until somebody else has joined. */
export default function FirstInvitation(): ReactElement | null {
  const { data: users } = useApi<User[]>("/users", { range: [0, 1] });
  if (users?.length !== 1) return null;
  return (
    <SectionCard title="Getting started">
      <EmptyState
        icon={GroupAddOutlined}
        title="Nobody else is here yet"
        hint="One invitation link serves all of your players. Each member of staff gets a link of their own."
        action={
          <Button component={Link} to="/users/invitations" variant="contained">
            Go to invitations
          </Button>
        }
      />
    </SectionCard>
  );
}
