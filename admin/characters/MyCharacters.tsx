import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { Box, Button } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { EmptyState, Loaded, SectionCard, useApi, useGame } from "../kit/index.ts";
import { ApplyButton } from "./ApplyButton.tsx";
import { CharacterItems } from "./CharacterItems.tsx";

export default function MyCharacters(): ReactElement {
  const game = useGame();
  const filter = { mine: true, status: "active" };
  return (
    <SectionCard title="Your characters" flush>
      <Loaded query={useApi("/characters", { filter })}>
        {(own) =>
          own.length === 0 ? (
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
          ) : (
            <CharacterItems characters={own} />
          )
        }
      </Loaded>
    </SectionCard>
  );
}
