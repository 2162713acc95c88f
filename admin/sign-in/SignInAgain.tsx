import type { ReactElement } from "react";
import { Modal } from "../kit/Modal.tsx";
import { SignInForm } from "./SignInForm.tsx";

/** Opens over the screen, whose requests wait and then carry on. */
export function SignInAgain({ name }: { name: string }): ReactElement {
  return (
    <Modal
      width="xs"
      title="Sign in again"
      description="Your sign-in has ended. Everything you typed is still here."
    >
      <SignInForm knownName={name} />
    </Modal>
  );
}
