import { Alert } from "@mui/material";
import { type ReactElement, useState } from "react";
import { KEEP_WEEKLY_DAYS } from "../../server/features/backups/api.ts";
import type { User } from "../../server/features/users/api.ts";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { ActionButtons } from "../actions/index.ts";
import { SecretDialog } from "../kit/index.ts";

interface Props {
  user: User;
  /** How many are buttons. The rest are in a menu. */
  inline: number;
}

const ERASURE_AND_BACKUPS = (
  <Alert severity="info" sx={{ mb: 2 }}>
    What is erased lives on in the server's backups for up to {KEEP_WEEKLY_DAYS} days, or longer
    while new backups fail or are turned off. In a copy that someone downloaded or made by hand, and
    in a sample community that was set aside, it stays until that file is deleted.
  </Alert>
);

export function UserActions({ user, inline }: Props): ReactElement {
  const [link, setLink] = useState<(User & OneTimeSecret) | null>(null);
  return (
    <>
      <ActionButtons
        resource="users"
        record={user}
        inline={inline}
        subject={user.name}
        options={{
          set_role: { defaultValues: { role: user.role } },
          erase: { notice: ERASURE_AND_BACKUPS },
          password_link: { success: false, onDone: setLink },
        }}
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
