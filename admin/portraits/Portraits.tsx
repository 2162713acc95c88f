import { Box, List, ListItem, ListItemText } from "@mui/material";
import type { ReactElement } from "react";
import { useGetList } from "react-admin";
import type { CharacterRecord } from "../../server/features/characters/api.ts";
import { MAX_PORTRAITS, type Portrait } from "../../server/features/portraits/api.ts";
import { ActionButton } from "../actions/index.ts";
import { NameAvatar, portraitAddress, RelativeTime } from "../kit/index.ts";
import { AddPortrait } from "./AddPortrait.tsx";

const SMALL = { size: "small", variant: "text" } as const;

function KeptPortraits({ character }: { character: CharacterRecord }): ReactElement {
  const { data: kept = [] } = useGetList<Portrait>("portraits", {
    filter: { character_id: character.id },
    sort: { field: "id", order: "DESC" },
    pagination: { page: 1, perPage: MAX_PORTRAITS },
  });
  return (
    <List disablePadding>
      {kept.map((portrait) => (
        <ListItem key={portrait.id} disableGutters sx={{ gap: 1.5 }}>
          <NameAvatar name={character.name} portraitId={portrait.id} size={44} />
          <ListItemText
            primary={portrait.in_use ? "In use" : "Kept"}
            secondary={portrait.added_at && <RelativeTime at={portrait.added_at} />}
          />
          <ActionButton
            resource="portraits"
            name={portrait.in_use ? "take_down" : "use"}
            record={portrait}
            button={SMALL}
          />
          <ActionButton resource="portraits" name="delete" record={portrait} button={SMALL} />
        </ListItem>
      ))}
    </List>
  );
}

interface Props {
  character: CharacterRecord;
  mayAdd: boolean;
}

export default function Portraits({ character, mayAdd }: Props): ReactElement {
  const { name, portrait_id } = character;
  return (
    <Box sx={{ display: "grid", gap: 2 }}>
      {portrait_id && (
        <Box
          component="img"
          src={portraitAddress(portrait_id, "large")}
          alt={`Portrait of ${name}`}
          sx={{ maxWidth: "100%", maxHeight: "50vh", justifySelf: "center", borderRadius: 1.25 }}
        />
      )}
      {mayAdd && <AddPortrait character={character} />}
      {mayAdd && <KeptPortraits character={character} />}
    </Box>
  );
}
