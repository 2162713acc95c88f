import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import { useNavigate } from "react-router-dom";
import type { Game } from "../../server/engine/index.ts";
import type { Scene } from "../../server/features/scenes/api.ts";
import { ActionButton } from "../actions/index.ts";
import { SchemaFields, useFormValues } from "../schema-form/index.ts";

function SummaryLength({ minimum }: { minimum: number }): ReactElement {
  const { summary = "" } = useFormValues<Scene>();
  const missing = minimum - [...summary.trim()].length;
  return (
    <Typography variant="caption" component="p" sx={{ mt: 0.5, color: "text.secondary" }}>
      {missing > 0 ? `Say what happened: ${missing} more characters.` : "Long enough."}
    </Typography>
  );
}

export function SubmitScene({ game }: { game: Game }): ReactElement | null {
  const navigate = useNavigate();
  if (!game.scenes) return null;
  const { min_owners, min_summary, within_days } = game.scenes;
  return (
    <ActionButton
      resource="scenes"
      name="create"
      description={`Name the characters of at least ${min_owners} players, your own included, within ${within_days} days of play. The link and time cannot be changed later.`}
      fixed={{ game: game.id }}
      references={{ characters: { game: game.id, status: "active" } }}
      body={
        <>
          <SchemaFields />
          <SummaryLength minimum={min_summary} />
        </>
      }
      success="The scene is submitted."
      onDone={({ id }) => navigate(`/scenes/${id}/show`)}
    />
  );
}
