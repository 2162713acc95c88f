import { Box, Button, FormControlLabel, Switch, TextField, Typography } from "@mui/material";
import { type KeyboardEvent, type ReactElement, useState } from "react";
import type { Participant } from "../../server/features/events/api.ts";
import { Loaded, Modal, useApi } from "../kit/index.ts";
import { bestMatch, matching } from "./matching.ts";

const MAX_SHOWN = 300;

const LIST = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(220px, 1fr))",
  alignContent: "start",
  height: "46vh",
  overflowY: "auto",
  typography: "body2",
  "& label": {
    display: "flex",
    alignItems: "center",
    gap: 1,
    p: 0.75,
    borderRadius: 1,
    cursor: "pointer",
  },
  "& label:hover, & .next": { bgcolor: "action.hover" },
  "& input": {
    width: 18,
    height: 18,
    flex: "none",
    color: "primary.main",
    accentColor: "currentColor",
  },
  "& small": { display: "block", color: "text.secondary" },
};

interface Props {
  eventId: string;
  /** Those on the grid, with whether each can still be taken off it. */
  listed: Map<string, boolean>;
  onAdd: (participants: Participant[]) => void;
  onRemove: (id: string) => void;
  onClose: () => void;
}

function Choices({
  all,
  listed,
  onAdd,
  onRemove,
  onClose,
}: Props & { all: Participant[] }): ReactElement {
  const [search, setSearch] = useState("");
  const [everyStatus, setEveryStatus] = useState(false);
  const found = matching(all, search).filter(
    (it) => everyStatus || it.character_status === "active",
  );
  const unlisted = found.filter((it) => !listed.has(it.character_id));
  const next = search.trim() ? bestMatch(unlisted, search) : undefined;

  function addNext(event: KeyboardEvent): void {
    if (event.key !== "Enter" || !next) return;
    onAdd([next]);
    setSearch("");
  }

  return (
    <Box sx={{ display: "grid", gap: 1 }}>
      <TextField
        autoFocus
        size="small"
        label="Character or player"
        helperText={
          next ? `Enter adds ${next.character_name}.` : "Type part of a name, then Enter."
        }
        value={search}
        onChange={(event) => setSearch(event.target.value)}
        onKeyDown={addNext}
      />
      <Box sx={LIST}>
        {found.slice(0, MAX_SHOWN).map((it) => (
          <label key={it.character_id} className={it === next ? "next" : undefined}>
            <input
              type="checkbox"
              checked={listed.has(it.character_id)}
              disabled={listed.get(it.character_id) === false}
              onChange={({ target }) => (target.checked ? onAdd([it]) : onRemove(it.character_id))}
            />
            <span>
              {it.character_name}
              <small>
                {it.owner_name}
                {it.character_status !== "active" && ` · ${it.character_status}`}
              </small>
            </span>
          </label>
        ))}
        {found.length === 0 && <Typography>No character matches.</Typography>}
        {found.length > MAX_SHOWN && <Typography>Search to see the rest.</Typography>}
      </Box>
      <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}>
        <FormControlLabel
          label="Retired and dead too"
          control={<Switch checked={everyStatus} onChange={(_event, on) => setEveryStatus(on)} />}
          sx={{ mr: "auto" }}
        />
        <Button disabled={unlisted.length === 0} onClick={() => onAdd(unlisted)}>
          Add all {unlisted.length}
        </Button>
        <Button variant="contained" onClick={onClose}>
          Done
        </Button>
      </Box>
    </Box>
  );
}

/** Each tick goes straight onto the grid, so closing it loses nothing. */
export function Picker(props: Props): ReactElement {
  const candidates = useApi("/events/{id}/candidates", { id: props.eventId });
  return (
    <Modal
      width="md"
      title="Participants"
      description={`${props.listed.size} listed`}
      onClose={props.onClose}
    >
      <Loaded query={candidates}>{(all) => <Choices {...props} all={all} />}</Loaded>
    </Modal>
  );
}
