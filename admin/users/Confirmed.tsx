import { Alert, Box, Button, TextField } from "@mui/material";
import { useMutation } from "@tanstack/react-query";
import { type ReactElement, type ReactNode, useState } from "react";
import { Link } from "react-router-dom";
import { CONFIRMED_MINUTES } from "../../server/features/users/api.ts";
import { Loaded, Modal, post, Slot, useApi, useViewer } from "../kit/index.ts";

const POLL_MS = 15_000;

/** Written out, and not drawn from a schema, so that password managers recognise it. */
function PasswordForm({ onConfirmed }: { onConfirmed: () => Promise<unknown> }): ReactElement {
  const { name } = useViewer();
  const [password, setPassword] = useState("");
  const confirm = useMutation({
    mutationFn: () => post("/account/confirm", { password }),
    onSuccess: onConfirmed,
  });
  return (
    <Box
      component="form"
      sx={{ display: "grid", gap: 2.25 }}
      onSubmit={(event) => {
        event.preventDefault();
        confirm.mutate();
      }}
    >
      <input hidden readOnly autoComplete="username" value={name} />
      <TextField
        required
        autoFocus
        type="password"
        label="Your password"
        autoComplete="current-password"
        value={password}
        onChange={({ target }) => setPassword(target.value)}
      />
      {confirm.error && <Alert severity="error">{confirm.error.message}</Alert>}
      <Button type="submit" variant="contained" size="large" loading={confirm.isPending}>
        Confirm
      </Button>
    </Box>
  );
}

interface Props {
  onClose: () => void;
  children: ReactNode;
}

/** Draws its children, which are a dialog, once the viewer has confirmed who they are. */
export function Confirmed({ onClose, children }: Props): ReactNode {
  // An answer from the last time that it was open may no longer hold.
  const confirmation = useApi("/account/confirmation", {}, { gcTime: 0, refetchInterval: POLL_MS });
  if (confirmation.data?.confirmed) return children;
  if (confirmation.isPending) return null;
  return (
    <Modal
      width="xs"
      title="Confirm who you are"
      description={`You will not be asked again for ${CONFIRMED_MINUTES} minutes.`}
      onClose={onClose}
    >
      <Loaded query={confirmation}>
        {({ has_password }) => (
          <Box sx={{ display: "grid", gap: 2.25 }}>
            {has_password ? (
              <PasswordForm onConfirmed={confirmation.refetch} />
            ) : (
              <Button
                component={Link}
                to="/account"
                variant="outlined"
                size="large"
                onClick={onClose}
              >
                Set a password
              </Button>
            )}
            <Slot name="signInItems" />
          </Box>
        )}
      </Loaded>
    </Modal>
  );
}
