import { Box, Button } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Modal } from "../kit/index.ts";

/** Asks first, since it stands beside the buttons that save. */
export function DiscardButton({ onDiscard }: { onDiscard: () => void }): ReactElement {
  const [asking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  return (
    <>
      <Button color="inherit" onClick={() => setAsking(true)}>
        Discard
      </Button>
      {asking && (
        <Modal
          width="xs"
          title="Discard your changes?"
          description="The grid goes back to what was last saved."
          onClose={close}
        >
          <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
            <Button autoFocus color="inherit" onClick={close}>
              Keep them
            </Button>
            <Button variant="contained" color="error" onClick={onDiscard}>
              Discard
            </Button>
          </Box>
        </Modal>
      )}
    </>
  );
}
