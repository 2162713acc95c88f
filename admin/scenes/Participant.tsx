import { Box, Link, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link as RouterLink } from "react-router-dom";
import type { Scene, SceneParticipant } from "../../server/features/scenes/api.ts";
import { ActionButton } from "../actions/index.ts";
import { Meter, NameAvatar, StatusChip, useGame, useViewer } from "../kit/index.ts";
import { inCurrency } from "./words.ts";

interface Props {
  scene: Scene;
  participant: SceneParticipant;
}

function Standing({ participant: { status, claim } }: Pick<Props, "participant">): ReactElement {
  if (claim?.status === "paid") return <StatusChip status="paid" />;
  if (claim?.status === "reversed") return <StatusChip label="Claim reversed" tone="error" />;
  if (status === "invited") return <StatusChip label="Not confirmed" tone="warning" />;
  return <StatusChip status={status} tone={status === "confirmed" ? "info" : "neutral"} />;
}

function NextStep({ scene, participant }: Props): ReactElement | null {
  const { character_id, name, owner_id, status, claim } = participant;
  const own = useViewer().id === owner_id;
  const action = {
    resource: "scenes",
    record: scene,
    subject: name,
    fixed: { character_id },
    button: { size: "small" },
  } as const;
  if (scene.status === "pending" && status === "invited") {
    return <ActionButton {...action} name={own ? "confirm" : "drop"} />;
  }
  if (!own || scene.status !== "approved" || claim?.status !== "unclaimed") return null;
  return <ActionButton {...action} name="claim" blocked={claim.blocked} />;
}

export function Participant({ scene, participant }: Props): ReactElement {
  const { character_id, name, owner_name, status, claim } = participant;
  const game = useGame(scene.game);
  const cap = game.scenes?.weekly_cap;
  const counts = status !== "dropped" && ["pending", "approved"].includes(scene.status);
  return (
    <Box
      component="li"
      sx={{ display: "grid", gap: 1.5, py: 2, borderTop: 1, borderColor: "divider" }}
    >
      <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1.5 }}>
        <NameAvatar name={name} />
        <Box sx={{ flex: "1 1 100px", minWidth: 0 }}>
          <Link component={RouterLink} to={`/characters/${character_id}/show`} variant="subtitle2">
            {name}
          </Link>
          <Typography variant="body2" sx={{ color: "text.secondary" }}>
            {owner_name} {participant.owner_suspended && <StatusChip status="suspended" />}
          </Typography>
        </Box>
        <Standing participant={participant} />
        <NextStep scene={scene} participant={participant} />
      </Box>
      {claim && cap && counts && (
        <Meter
          label="That week"
          value={claim.week_claimed}
          max={cap}
          text={`${Math.max(cap - claim.week_claimed, 0)} of ${inCurrency(game, cap)} left`}
        />
      )}
    </Box>
  );
}
