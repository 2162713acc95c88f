import { Alert, AlertTitle, Box } from "@mui/material";
import type { ReactElement } from "react";
import { HttpError } from "react-admin";
import { messageOf } from "../kit/index.ts";

export function errorsOf(error: unknown): Record<string, string> {
  return (error instanceof HttpError && error.body?.errors) || {};
}

/** A refusal with every bad row, where its message alone has only the first few. */
export function Refusal({ error }: { error: unknown }): ReactElement | null {
  if (!error) return null;
  const faults = Object.entries(errorsOf(error));
  if (faults.length < 2) return <Alert severity="error">{messageOf(error)}</Alert>;
  return (
    <Alert
      severity="error"
      slotProps={{ message: { tabIndex: 0, sx: { maxHeight: 280, flex: 1 } } }}
    >
      <AlertTitle>{faults.length} things to put right. Nothing has changed.</AlertTitle>
      <Box component="ul" sx={{ m: 0, pl: 2.5 }}>
        {faults.map(([path, message]) => (
          <li key={path}>{message}</li>
        ))}
      </Box>
    </Alert>
  );
}
