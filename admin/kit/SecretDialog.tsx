import { Alert, Box, Button, TextField } from "@mui/material";
import type { ReactElement } from "react";
import type { OneTimeSecret } from "../../server/runtime/api.ts";
import { CopyButton } from "./CopyButton.tsx";
import { Modal } from "./Modal.tsx";

interface Props extends OneTimeSecret {
  title: string;
  description: string;
  onClose: () => void;
}

/** Shows a link or token, which the server gives only once. */
export function SecretDialog({ title, description, secret, onClose }: Props): ReactElement {
  return (
    <Modal
      title={title}
      description={`${description} Copy it now: it is not shown again.`}
      onClose={onClose}
    >
      {secret === null ? (
        <Alert severity="warning">
          It was made, but its answer was lost on the way. Make another.
        </Alert>
      ) : (
        <TextField
          multiline
          value={secret}
          onFocus={({ target }) => target.select()}
          slotProps={{
            htmlInput: { readOnly: true, "aria-label": title },
            input: { sx: { fontFamily: "monospace", fontSize: "0.85rem" } },
          }}
        />
      )}
      <Box sx={{ display: "flex", justifyContent: "flex-end", gap: 1, mt: 2.5 }}>
        <Button color="inherit" onClick={onClose}>
          Done
        </Button>
        {secret && <CopyButton text={secret} variant="contained" size="medium" />}
      </Box>
    </Modal>
  );
}
