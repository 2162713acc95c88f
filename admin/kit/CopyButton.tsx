import Check from "@mui/icons-material/Check";
import ContentCopy from "@mui/icons-material/ContentCopy";
import { Button, type ButtonProps } from "@mui/material";
import { type MouseEvent, type ReactElement, useState } from "react";
import { useNotify } from "react-admin";

interface Props extends Pick<ButtonProps, "variant" | "size"> {
  text: string;
  label?: string;
}

const CONFIRMATION_MS = 2000;

/** Over plain HTTP there is no `navigator.clipboard`, and a page can copy only what is selected. */
function copyBySelecting(text: string, button: HTMLElement): void {
  const field = document.createElement("textarea");
  field.value = text;
  field.readOnly = true;
  field.style.cssText = "position: fixed; top: 0; opacity: 0";
  // Beside the button, since a dialog takes back the focus from anything outside it.
  button.after(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const isCopied = document.execCommand("copy");
  field.remove();
  button.focus();
  if (!isCopied) throw new Error("The browser refused to copy.");
}

export function CopyButton({ text, label = "Copy", size = "small", variant }: Props): ReactElement {
  const [copied, setCopied] = useState(false);
  const notify = useNotify();

  async function copy({ currentTarget }: MouseEvent<HTMLElement>): Promise<void> {
    try {
      if (window.isSecureContext) await navigator.clipboard.writeText(text);
      else copyBySelecting(text, currentTarget);
      setCopied(true);
      setTimeout(() => setCopied(false), CONFIRMATION_MS);
    } catch {
      notify("The browser did not allow copying. Select the text and copy it yourself.", {
        type: "warning",
      });
    }
  }

  return (
    <Button
      size={size}
      variant={variant}
      startIcon={copied ? <Check /> : <ContentCopy />}
      onClick={copy}
      aria-live="polite"
    >
      {copied ? "Copied" : label}
    </Button>
  );
}
