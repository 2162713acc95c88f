import { Box, Button, List, ListItem, ListItemText } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Game } from "../../server/engine/index.ts";
import type { ImportRecord } from "../../server/features/imports/api.ts";
import { ActionButton } from "../actions/index.ts";
import { formatDateTime, SectionCard, StatusChip, useApi } from "../kit/index.ts";

const SHOWN_AT_FIRST = 10;

function ImportItem({ record }: { record: ImportRecord }): ReactElement {
  const { characters, undone, created_at, created_by_name } = record;
  const count = `${characters} ${characters === 1 ? "character" : "characters"}`;
  return (
    <ListItem disableGutters sx={{ gap: 1, flexWrap: "wrap" }}>
      <ListItemText
        primary={count}
        secondary={`${formatDateTime(created_at)}, by ${created_by_name}`}
        sx={{ overflowWrap: "anywhere" }}
      />
      {undone > 0 && (
        <StatusChip tone="warning" label={undone < characters ? `${undone} undone` : "Undone"} />
      )}
      {undone < characters && (
        <Box>
          <ActionButton resource="imports" name="undo" record={record} button={{ size: "small" }} />
        </Box>
      )}
    </ListItem>
  );
}

export function EarlierImports({ game }: { game: Game }): ReactElement | null {
  const [showsAll, setShowsAll] = useState(false);
  const { data = [] } = useApi("/imports", { filter: { game: game.id } });
  if (data.length === 0) return null;
  const shown = showsAll ? data : data.slice(0, SHOWN_AT_FIRST);
  return (
    <SectionCard title="Earlier imports">
      <List dense disablePadding>
        {shown.map((record) => (
          <ImportItem key={record.id} record={record} />
        ))}
      </List>
      {shown.length < data.length && (
        <Button onClick={() => setShowsAll(true)}>Show all {data.length}</Button>
      )}
    </SectionCard>
  );
}
