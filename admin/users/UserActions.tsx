import { type ReactElement, useState } from "react";
import type { User } from "../../server/features/users/api.ts";
import type { Secret } from "../../server/runtime/api.ts";
import { ActionButtons } from "../actions/index.ts";
import { SecretDialog } from "../kit/index.ts";

interface Props {
  user: User;
  /** How many are buttons. The rest are in a menu. */
  inline: number;
}

export function UserActions({ user, inline }: Props): ReactElement {
  const [link, setLink] = useState<(User & Secret) | null>(null);
  return (
    <>
      <ActionButtons
        resource="users"
        record={user}
        inline={inline}
        subject={user.name}
        options={{
          set_role: { defaultValues: { role: user.role } },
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
