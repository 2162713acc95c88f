import { Alert, Box, ListItemButton, ListItemText, TextField, Typography } from "@mui/material";
import { type KeyboardEvent, type ReactElement, useEffect, useId, useState } from "react";
import { useNavigate } from "react-router-dom";
import { Modal } from "../kit/index.ts";
import type { Found } from "./found.ts";
import { useSearch } from "./use-search.ts";

const MAX_LENGTH = 100;
const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

interface Props {
  onClose: () => void;
}

function scrollHere(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function countOf(all: Found[]): string {
  return all.length === 0 ? "Nothing has that name." : `${all.length} found`;
}

/** The focus stays in the box, and the arrows move a mark through what was found. */
function SearchBox({ onClose }: Props): ReactElement {
  const navigate = useNavigate();
  const listId = useId();
  const [typed, setTyped] = useState("");
  const [position, setPosition] = useState(0);
  // Enter may come before the answer does, and must not open what an earlier text found.
  const [isEntered, setEntered] = useState(false);
  const text = typed.trim();
  const { groups, isCurrent, error } = useSearch(text);
  const all = groups.flatMap(({ found }) => found);
  const marked = all[position] ?? all[0];
  const idOf = (found: Found): string => `${listId}-${all.indexOf(found)}`;

  function open({ link }: Found): void {
    onClose();
    navigate(link);
  }
  useEffect(() => {
    if (isEntered && isCurrent && marked) open(marked);
  });

  function retype(next: string): void {
    setTyped(next);
    setPosition(0);
    setEntered(false);
  }

  function press(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    const step = STEPS[event.key];
    if (step || event.key === "Enter") event.preventDefault();
    if (event.key === "Enter") setEntered(true);
    if (step && marked) setPosition((all.indexOf(marked) + step + all.length) % all.length);
  }

  return (
    <Box sx={{ display: "flex", flexDirection: "column", height: { sm: "min(460px, 60dvh)" } }}>
      <TextField
        autoFocus
        label="Name"
        value={typed}
        autoComplete="off"
        onChange={(event) => retype(event.target.value)}
        onKeyDown={press}
        slotProps={{
          htmlInput: {
            role: "combobox",
            maxLength: MAX_LENGTH,
            "aria-autocomplete": "list",
            "aria-expanded": marked !== undefined,
            "aria-controls": marked && listId,
            "aria-activedescendant": marked && idOf(marked),
          },
        }}
      />
      <Typography
        role="status"
        variant="caption"
        sx={{ minHeight: 28, pt: 1, color: "text.secondary" }}
      >
        {text && isCurrent && countOf(all)}
      </Typography>
      {error && <Alert severity="error">{error.message}</Alert>}
      {marked && (
        <Box role="listbox" id={listId} aria-label="Found" sx={{ overflowY: "auto" }}>
          {groups.map(({ label, found }) => (
            <Box key={label} role="group" aria-label={label}>
              <Typography aria-hidden variant="overline" sx={{ px: 1.5, color: "text.secondary" }}>
                {label}
              </Typography>
              {found.map((one) => (
                <ListItemButton
                  key={idOf(one)}
                  id={idOf(one)}
                  dense
                  role="option"
                  tabIndex={-1}
                  selected={one === marked}
                  aria-selected={one === marked}
                  ref={one === marked ? scrollHere : undefined}
                  onClick={() => open(one)}
                  sx={{ px: 1.5, borderRadius: 1, scrollMarginTop: 32, overflowWrap: "anywhere" }}
                >
                  <ListItemText primary={one.name} secondary={one.detail} />
                </ListItemButton>
              ))}
            </Box>
          ))}
        </Box>
      )}
    </Box>
  );
}

export default function SearchDialog({ onClose }: Props): ReactElement {
  return (
    <Modal
      title="Find anything"
      description="Characters, groups, users, events, encounters and rules."
      onClose={onClose}
    >
      <SearchBox onClose={onClose} />
    </Modal>
  );
}
