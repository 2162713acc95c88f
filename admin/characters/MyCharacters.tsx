import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { CHARACTER_KIND } from "../../server/engine/index.ts";
import type { Application } from "../../server/features/applications/api.ts";
import { EmptyState, Loaded, SectionCard, useApi, useGame, useViewer } from "../kit/index.ts";
import { ApplyButton } from "./ApplyButton.tsx";
import { CharacterItems } from "./CharacterItems.tsx";

function AppliedFor({ application }: { application: Application }): ReactElement {
  return (
    <EmptyState
      icon={BadgeOutlined}
      title={`You have applied for ${application.title}`}
      hint="Once staff approve it, your sheet appears here."
      action={
        <Button component={Link} to={`/applications/${application.id}/show`} variant="outlined">
          Open the application
        </Button>
      }
    />
  );
}

/** Someone who has applied already is not told to apply. */
function NoCharacter(): ReactElement {
  const game = useGame();
  const filter = {
    author_id: useViewer().id,
    game: game.id,
    kind: CHARACTER_KIND,
    status: ["pending", "changes_requested"],
  };
  return (
    <Loaded query={useApi("/applications", { filter, range: [0, 0] })}>
      {([application]) =>
        application ? (
          <AppliedFor application={application} />
        ) : (
          <EmptyState
            icon={BadgeOutlined}
            title="You have no active character"
            hint={`Apply for one in ${game.label}. The form checks the rules as you type, and once staff approve it, your sheet appears here.`}
            action={
              <Box sx={{ display: "flex", flexWrap: "wrap", justifyContent: "center", gap: 1 }}>
                <ApplyButton game={game} />
                <Button component={Link} to="/rulebook">
                  Read the rules first
                </Button>
              </Box>
            }
          />
        )
      }
    </Loaded>
  );
}

export default function MyCharacters(): ReactElement {
  const filter = { mine: true, status: "active" };
  return (
    <SectionCard title="Your characters" flush>
      <Loaded query={useApi("/characters", { filter })}>
        {(own) => (own.length === 0 ? <NoCharacter /> : <CharacterItems characters={own} />)}
      </Loaded>
    </SectionCard>
  );
}
