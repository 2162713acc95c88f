import Add from "@mui/icons-material/Add";
import type { ButtonProps } from "@mui/material";
import { type ReactElement, type ReactNode, useState } from "react";
import type { ActionDescription } from "../../server/runtime/api.ts";
import type { ActionName, ActionResource } from "../client/calls.ts";
import { ActionDialog, type ActionProps } from "./ActionDialog.tsx";
import { GuardedButton } from "./GuardedButton.tsx";
import { useAction } from "./use-action.ts";

export const TONE_STYLES: Record<
  ActionDescription["tone"],
  Pick<ButtonProps, "variant" | "color">
> = {
  primary: { variant: "contained", color: "primary" },
  normal: { variant: "outlined", color: "primary" },
  danger: { variant: "outlined", color: "error" },
};

interface Props<Resource extends ActionResource, Name extends ActionName<Resource>>
  extends ActionProps<Resource, Name> {
  icon?: ReactNode;
  /** A reason of the screen's own, such as a price that cannot be paid. */
  blocked?: string | null;
  button?: Pick<
    ButtonProps,
    "variant" | "size" | "color" | "fullWidth" | "aria-label" | "ref" | "children"
  >;
}

/**
 * One action's button and dialog. With a `record` it shows if the record offers the action; with
 * `ids` or no subject, if the viewer's role permits it.
 */
export function ActionButton<Resource extends ActionResource, Name extends ActionName<Resource>>(
  props: Props<Resource, Name>,
): ReactElement {
  const { description } = useAction(props.resource, props.name);
  const [open, setOpen] = useState(false);
  const offer = props.record?.actions.find(({ name }) => name === props.name);
  const offered =
    props.record && description?.subject === "one" ? Boolean(offer) : description?.permitted;
  return (
    <>
      {description && offered && (
        <GuardedButton
          {...TONE_STYLES[description.tone]}
          {...props.button}
          startIcon={props.icon ?? (props.name === "create" && <Add />)}
          blocked={offer?.blocked ?? props.blocked}
          onClick={() => setOpen(true)}
        >
          {props.button?.children ?? props.label ?? offer?.label ?? description.label}
        </GuardedButton>
      )}
      {open && <ActionDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
