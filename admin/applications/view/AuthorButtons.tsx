import { Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { Application } from "../../../server/features/applications/api.ts";
import { ActionButton } from "../../actions/index.ts";
import { applyLink } from "../apply/apply-link.ts";
import { makesCharacter } from "../kinds.ts";

const FRUITLESS = ["denied", "withdrawn", "undone"];

export function AuthorButtons({ application }: { application: Application }): ReactElement | null {
  const { id, game, source, kind, status, character_id } = application;
  const withdrawal = application.actions.find(({ name }) => name === "withdraw");
  if (!withdrawal) return null;
  const character = makesCharacter(application) ? null : character_id;
  const again = applyLink({ game, source, kind, character_id: character, from: id });
  return (
    <>
      {status === "changes_requested" && (
        <Button component={Link} to={`/applications/${id}/revise`} variant="contained">
          Revise and resubmit
        </Button>
      )}
      {status === "approved" && (
        <Button component={Link} to={`/characters/${character_id}/show`} variant="contained">
          Open the sheet
        </Button>
      )}
      {FRUITLESS.includes(status) && (
        <Button component={Link} to={again} variant="outlined">
          Start a new one from this
        </Button>
      )}
      {!withdrawal.blocked && (
        <ActionButton
          resource="applications"
          name="withdraw"
          record={application}
          success="Withdrawn."
        />
      )}
    </>
  );
}
