import BadgeOutlined from "@mui/icons-material/BadgeOutlined";
import { Box, Button, List, ListItem, ListItemButton, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { EmptyState, Loaded, NameAvatar, SectionCard, useApi, useGame } from "../kit/index.ts";
import { ApplyButton } from "./ApplyButton.tsx";
import { characterLink } from "./links.ts";
import { amountsInWords, epithetOf } from "./wording.ts";

function CharacterItem({ character }: { character: CharacterRecord }): ReactElement {
  const game = useGame(character.game);
  const facts = [game.label, epithetOf(game, character), amountsInWords(game, character.balances)];
  return (
    <ListItem disablePadding>
      <ListItemButton component={Link} to={characterLink(character)} sx={{ gap: 1.5, px: 2.5 }}>
        <NameAvatar name={character.name} size={36} />
        <ListItemText primary={character.name} secondary={facts.filter(Boolean).join(" · ")} />
      </ListItemButton>
    </ListItem>
  );
}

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
            <List sx={{ pt: 0 }}>
              {own.map((character) => (
                <CharacterItem key={character.id} character={character} />
              ))}
            </List>
          )
        }
      </Loaded>
    </SectionCard>
  );
}
