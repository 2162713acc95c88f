import { Alert, Box, Button, CircularProgress, Fade } from "@mui/material";
import type { UseQueryResult } from "@tanstack/react-query";
import type { ReactElement, ReactNode } from "react";
import { HttpError } from "react-admin";

export function Loading(): ReactElement {
  return (
    <Fade in style={{ transitionDelay: "250ms" }}>
      <Box sx={{ display: "grid", placeItems: "center", py: 6 }}>
        <CircularProgress size={28} aria-label="Loading" />
      </Box>
    </Fade>
  );
}

export function LoadFailure({ error, retry }: { error: Error; retry: () => void }): ReactElement {
  const action = (
    <Button color="inherit" size="small" onClick={() => retry()}>
      Try again
    </Button>
  );
  return (
    <Alert severity="error" action={action}>
      {error.message}
    </Alert>
  );
}

interface LoadedProps<Data> {
  query: UseQueryResult<Data>;
  children: (data: Data) => ReactNode;
}

/** Draws a query's answer, and until then a spinner or the reason it failed. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>): ReactNode {
  const { data, error } = query;
  // A dropped connection keeps the last answer on screen, but losing the right to see it does not.
  const withdrawn = error instanceof HttpError && [403, 404].includes(error.status);
  if (data !== undefined && !withdrawn) return children(data);
  return error ? <LoadFailure error={error} retry={query.refetch} /> : <Loading />;
}
