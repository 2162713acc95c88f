import { Alert, AlertTitle, Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Scene } from "../../server/features/scenes/api.ts";
import { ActionButtons } from "../actions/index.ts";
import { AppealCard } from "../appeals/AppealCard.tsx";
import { Comments } from "../comments/Comments.tsx";
import {
  CardGrid,
  Facts,
  formatDateTime,
  Loaded,
  PageHeader,
  SectionCard,
  useFollowGame,
  useRecord,
} from "../kit/index.ts";
import { DiscordLink } from "./DiscordLink.tsx";
import { Participant } from "./Participant.tsx";
import { SceneStatus } from "./SceneStatus.tsx";
import { castOf, formatDate } from "./words.ts";

const STACK = { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: 2 };
const PROSE = { whiteSpace: "pre-line", overflowWrap: "anywhere" };

function SceneView({ scene }: { scene: Scene }): ReactElement {
  useFollowGame(scene.game);
  return (
    <>
      <PageHeader
        title={castOf(scene)}
        subtitle={scene.title}
        badge={<SceneStatus scene={scene} />}
        back={{ to: "/scenes", label: "Scenes" }}
        actions={
          // Drawn after the end too, so that a dialog which lost a race stays to say so.
          <ActionButtons
            resource="scenes"
            record={scene}
            only={scene.status === "pending" ? ["approve", "reject", "withdraw"] : []}
          />
        }
      />
      {scene.notes && (
        <Alert severity={scene.status === "rejected" ? "error" : "info"} sx={{ mb: 2, ...PROSE }}>
          <AlertTitle>Notes from {scene.reviewer_name}</AlertTitle>
          {scene.notes}
        </Alert>
      )}
      <Box sx={STACK}>
        <AppealCard resource="scenes" id={scene.id} />
        <CardGrid>
          <SectionCard title="What happened" actions={<DiscordLink url={scene.url} />}>
            <Typography sx={{ mb: 2.5, ...PROSE }}>{scene.summary}</Typography>
            <Facts
              facts={{
                Played: scene.played_on
                  ? formatDate(scene.played_on)
                  : formatDateTime(scene.played_at),
                "Week of": formatDate(scene.week),
                "Submitted by": scene.submitter_name,
                "Reviewed by": scene.reviewer_name,
              }}
            />
          </SectionCard>
          <SectionCard title="Characters">
            <Box component="ul" sx={{ m: 0, mb: -2, p: 0 }}>
              {scene.participants.map((participant) => (
                <Participant
                  key={participant.character_id}
                  scene={scene}
                  participant={participant}
                />
              ))}
            </Box>
          </SectionCard>
        </CardGrid>
        <Comments
          resource="scenes"
          id={scene.id}
          isUndecided={scene.status === "pending"}
          turn={scene.turn}
        />
      </Box>
    </>
  );
}

export default function ScenePage(): ReactElement {
  return <Loaded query={useRecord("scenes")}>{(scene) => <SceneView scene={scene} />}</Loaded>;
}
