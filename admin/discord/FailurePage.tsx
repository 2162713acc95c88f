import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useParams } from "react-router-dom";
import type { SignInFailure } from "../../server/features/discord/api.ts";
import { Gate } from "../sign-in/Gate.tsx";

const CAUSES: Record<SignInFailure, string> = {
  expired: "That took too long, or was begun in another browser. Try again.",
  declined: "You did not give your consent on Discord, so nothing has changed.",
  unavailable: "Discord did not confirm who you are. Try again, and tell the staff if it goes on.",
  not_member: "That Discord account is not a member of this community's server. Join it first.",
  not_linked:
    'Nobody here has linked that Discord account. Sign in with your password, and link it under "My account".',
  suspended: "This account is suspended. Ask the staff.",
  taken:
    "That Discord account is linked to another user here. Sign in with it, set a password and unlink it first.",
  already_linked: "You have linked a Discord account already. Unlink that one first.",
};

export default function FailurePage(): ReactElement {
  const { failure } = useParams();
  const [, cause = CAUSES.expired] = Object.entries(CAUSES).find(([id]) => id === failure) ?? [];
  return (
    <Gate title="That did not work" subtitle={cause}>
      <Button component={Link} to="/" variant="contained" size="large" fullWidth>
        Back to the console
      </Button>
    </Gate>
  );
}
