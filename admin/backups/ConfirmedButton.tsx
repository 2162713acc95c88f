import type { ButtonProps } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { ActionProps } from "../actions/ActionDialog.tsx";
import { ActionDialog, type ActionName, GuardedButton } from "../actions/index.ts";
import { Confirmed } from "../users/Confirmed.tsx";

interface Props<Name extends ActionName<"backups">> extends ButtonProps {
  dialog: Omit<ActionProps<"backups", Name>, "resource">;
  blocked?: string | null;
}

/** The button of an action for which an Owner must first confirm who they are. */
export function ConfirmedButton<Name extends ActionName<"backups">>({
  dialog,
  ...button
}: Props<Name>): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <GuardedButton {...button} onClick={() => setOpen(true)} />
      {isOpen && (
        <Confirmed onClose={close}>
          <ActionDialog {...dialog} resource="backups" onClose={close} />
        </Confirmed>
      )}
    </>
  );
}
