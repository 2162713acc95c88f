import { Alert, Box, Button } from "@mui/material";
import { structuredPatch } from "diff";
import type { ReactElement } from "react";
import { Hunks } from "../history/TextDiff.tsx";
import type { BufferState, FileBuffer } from "./file-buffer.ts";

export function SaveFailure({
  buffer,
  state,
}: {
  buffer: FileBuffer;
  state: BufferState;
}): ReactElement | null {
  const { failure, theirs, text } = state;
  if (!failure) return null;
  if (!theirs) {
    const retry = (
      <Button color="inherit" size="small" onClick={buffer.save}>
        Try again
      </Button>
    );
    return (
      <Alert severity="error" action={retry} sx={{ mb: 2 }}>
        Not saved. {failure}
      </Alert>
    );
  }
  const { hunks } = structuredPatch("", "", theirs.text ?? "", text, "", "", { context: 1 });
  return (
    <Alert severity="warning" sx={{ mb: 2, "& .MuiAlert-message": { flex: 1 } }}>
      {failure} Lines marked − are theirs, and lines marked + are yours.
      <Box sx={{ my: 1.5, bgcolor: "background.paper", color: "text.primary", borderRadius: 1 }}>
        <Hunks hunks={hunks.map(({ newStart, lines }) => ({ line: newStart, lines }))} />
      </Box>
      <Box sx={{ display: "flex", flexWrap: "wrap", gap: 1 }}>
        {theirs.text !== undefined && (
          <Button variant="contained" onClick={buffer.merge}>
            Keep both
          </Button>
        )}
        <Button variant="outlined" color="inherit" onClick={() => buffer.settle("theirs")}>
          Take theirs
        </Button>
        <Button variant="outlined" color="inherit" onClick={() => buffer.settle("mine")}>
          Replace theirs with mine
        </Button>
      </Box>
    </Alert>
  );
}
