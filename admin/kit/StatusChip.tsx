import { alpha, Chip } from "@mui/material";
import type { ReactElement } from "react";

export type Tone = "neutral" | "primary" | "secondary" | "success" | "warning" | "error" | "info";

const TONES: Record<string, Tone> = {
  active: "success",
  applied: "success",
  approved: "success",
  open: "success",
  paid: "success",
  pending: "info",
  changes_requested: "warning",
  dead: "error",
  denied: "error",
  rejected: "error",
  suspended: "error",
};

/** Words for one of the platform's own names: `changes_requested` reads "Changes requested". */
export function humanize(name: string): string {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

interface Props {
  /** Gives the label and the tone, unless those are given too. */
  status?: string;
  label?: string;
  tone?: Tone;
}

export function StatusChip({
  status = "",
  label = humanize(status),
  tone = TONES[status] ?? "neutral",
}: Props): ReactElement {
  return (
    <Chip
      component="span"
      size="small"
      label={label}
      sx={({ palette }) => {
        const color = tone === "neutral" ? palette.text.secondary : palette[tone].main;
        return { color, bgcolor: alpha(color, 0.11) };
      }}
    />
  );
}
