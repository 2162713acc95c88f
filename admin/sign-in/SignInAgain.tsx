import { Alert, Button, Portal, Snackbar } from "@mui/material";
import { type ReactElement, useState } from "react";
import { Modal } from "../kit/Modal.tsx";
import { SignInForm } from "./SignInForm.tsx";

function SignedOutBar({ onSignIn }: { onSignIn: () => void }): ReactElement {
  const button = (
    <Button color="inherit" size="small" sx={{ whiteSpace: "nowrap" }} onClick={onSignIn}>
      Sign in
    </Button>
  );
  return (
    // Outside the screen, which a form's dialog may be hiding from screen readers.
    <Portal>
      <Snackbar open anchorOrigin={{ vertical: "bottom", horizontal: "center" }}>
        <Alert severity="warning" action={button} sx={{ boxShadow: 6 }}>
          You are signed out. Nothing is loaded or sent until you sign in.
        </Alert>
      </Snackbar>
    </Portal>
  );
}

/**
 * Opens over the screen, whose requests wait and then carry on. It can be closed, to read or copy
 * what is behind it.
 */
export function SignInAgain({ name }: { name: string }): ReactElement {
  const [isClosed, setClosed] = useState(false);
  if (isClosed) return <SignedOutBar onSignIn={() => setClosed(false)} />;
  return (
    <Modal
      width="xs"
      title="Sign in again"
      description="Your sign-in has ended. Everything you typed is still here."
      onClose={() => setClosed(true)}
    >
      <SignInForm knownName={name} />
    </Modal>
  );
}
