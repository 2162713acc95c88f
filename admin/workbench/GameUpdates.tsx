import { Alert, Box } from "@mui/material";
import type { ReactNode } from "react";
import { useNavigate } from "react-router-dom";
import { ActionButton } from "../actions/index.ts";
import { useApi } from "../kit/index.ts";
import { editorLink } from "./wording.ts";

/** Offers each newer edition of a shipped game. */
export function GameUpdates(): ReactNode {
  const navigate = useNavigate();
  const { data = [] } = useApi("/rules/updates");
  return data.map(({ game, label }) => (
    <Alert key={game} severity="info" sx={{ mb: 2 }}>
      A newer edition of <b>{label}</b> comes with this Rulewarden. You can read what it changes
      before you take it.
      <Box sx={{ mt: 1 }}>
        <ActionButton
          resource="rule_drafts"
          name="update_game"
          subject={label}
          fixed={{ game }}
          success={false}
          onDone={({ id }) => navigate(editorLink(id))}
        />
      </Box>
    </Alert>
  ));
}
