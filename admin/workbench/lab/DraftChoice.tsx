import { MenuItem, TextField } from "@mui/material";
import type { ReactElement } from "react";
import { useSearchParams } from "react-router-dom";
import { useApi } from "../../kit/index.ts";

const NONE = "none";

/** The draft that the address names, to set beside the live rules. */
export function useDraftId(): string | undefined {
  return useSearchParams()[0].get("draft") ?? undefined;
}

export function DraftChoice(): ReactElement {
  const [, setSearch] = useSearchParams();
  const draftId = useDraftId();
  const drafts = useApi("/rule_drafts", { range: [0, 99] }).data ?? [];
  const chosen = drafts.find(({ id }) => id === draftId);
  return (
    <TextField
      select
      label="Beside the live rules"
      value={chosen?.id ?? NONE}
      helperText={chosen?.behind && "This draft lacks what has been published since it began."}
      onChange={({ target: { value } }) => setSearch(value === NONE ? {} : { draft: value })}
    >
      <MenuItem value={NONE}>No draft</MenuItem>
      {drafts.map(({ id, name }) => (
        <MenuItem key={id} value={id}>
          {name}
        </MenuItem>
      ))}
    </TextField>
  );
}
