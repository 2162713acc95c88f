import { Alert, Button } from "@mui/material";
import type { ReactElement } from "react";
import type { Discarding } from "./use-draft.ts";

interface Props {
  isRestored: boolean;
  /** The values are being sent or confirmed, and must stay those that the user saw. */
  isFixed: boolean;
  discarding: Discarding;
}

/** Offers to discard a restored draft, and then to bring it back. */
export function DraftNotice({ isRestored, isFixed, discarding }: Props): ReactElement | null {
  const { discard, undo, restarts } = discarding;
  if (!undo && !isRestored) return null;
  const button = (
    // Either button draws the form afresh, which would drop the keyboard's place.
    <Button
      color="inherit"
      size="small"
      disabled={isFixed}
      autoFocus={restarts > 0}
      onClick={undo ?? discard}
    >
      {undo ? "Undo" : "Discard"}
    </Button>
  );
  return (
    <Alert severity="info" role="status" action={button}>
      {undo ? "Your draft was discarded." : "Your unsent draft was restored."}
    </Alert>
  );
}
