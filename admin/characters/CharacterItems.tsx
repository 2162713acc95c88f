import { List, ListItem, ListItemButton, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { NameAvatar, StatusChip, useGame } from "../kit/index.ts";
import { characterLink } from "../sheet/links.ts";
import { amountsInWords, epithetOf } from "../sheet/wording.ts";

function CharacterItem({ character }: { character: CharacterRecord }): ReactElement {
  const game = useGame(character.game);
  const facts = [
    game.group?.game.label,
    game.label,
    epithetOf(game, character),
    amountsInWords(game, character.balances),
  ];
  return (
    <ListItem disablePadding>
      <ListItemButton component={Link} to={characterLink(character)} sx={{ gap: 1.5, px: 2.5 }}>
        <NameAvatar name={character.name} portraitId={character.portrait_id} size={36} />
        <ListItemText primary={character.name} secondary={facts.filter(Boolean).join(" · ")} />
        {character.status !== "active" && <StatusChip status={character.status} />}
      </ListItemButton>
    </ListItem>
  );
}

/** Characters and groups of any games, each with its game's name. */
export function CharacterItems({ characters }: { characters: CharacterRecord[] }): ReactElement {
  return (
    <List sx={{ pt: 0 }}>
      {characters.map((character) => (
        <CharacterItem key={character.id} character={character} />
      ))}
    </List>
  );
}
