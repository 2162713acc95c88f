import Check from "@mui/icons-material/Check";
import ContentCopy from "@mui/icons-material/ContentCopy";
import { Button, type ButtonProps } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify } from "react-admin";

interface Props extends Pick<ButtonProps, "variant" | "size"> {
  text: string;
  label?: string;
}

const CONFIRMATION_MS = 2000;

export function CopyButton({ text, label = "Copy", size = "small", variant }: Props): ReactElement {
  const [copied, setCopied] = useState(false);
  const notify = useNotify();

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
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
