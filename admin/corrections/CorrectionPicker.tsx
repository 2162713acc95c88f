import {
  Box,
  List,
  ListItem,
  ListItemButton,
  ListItemText,
  MenuItem,
  TextField,
} from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Game } from "../../server/engine/index.ts";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { type Choice, openCorrections, picksEntry } from "./steps.ts";

const ALL = "all";

interface Props {
  game: Game;
  characters: CharacterRecord[];
  onChoose: (choice: Choice) => void;
}

export function CorrectionPicker({ game, characters, onChoose }: Props): ReactElement {
  const [whom, setWhom] = useState(ALL);
  const [search, setSearch] = useState("");
  const isForMany = characters.length > 1 && whom === ALL;
  const found = openCorrections(game).filter(({ label }) =>
    label.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <Box
        sx={{ display: "flex", flexWrap: "wrap", gap: 2, mb: 1, "& > *": { flex: "1 1 200px" } }}
      >
        {characters.length > 1 && (
          <TextField
            select
            label="For"
            value={whom}
            onChange={({ target }) => setWhom(target.value)}
          >
            <MenuItem value={ALL}>All {characters.length}</MenuItem>
            {characters.map(({ id, name }) => (
              <MenuItem key={id} value={id}>
                {name}
              </MenuItem>
            ))}
          </TextField>
        )}
        <TextField
          autoFocus
          label="Find a correction"
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </Box>
      <List dense disablePadding aria-label="Corrections">
        {found.map((correction) => {
          const { id, label, description } = correction;
          const needsOne = isForMany && picksEntry(correction);
          return (
            <ListItem key={id} disablePadding>
              <ListItemButton
                disabled={needsOne}
                onClick={() => onChoose({ id, character_id: whom === ALL ? undefined : whom })}
              >
                <ListItemText
                  primary={label}
                  secondary={needsOne ? "For one character at a time." : description}
                />
              </ListItemButton>
            </ListItem>
          );
        })}
      </List>
    </>
  );
}
