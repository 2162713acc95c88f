import { Box, LinearProgress, Typography } from "@mui/material";
import type { ReactElement } from "react";

interface Props {
  /** For screen readers: the cell around it shows the label. */
  label: string;
  value: number;
  max: number;
}

/** "12 of 19", with a bar. Unlike a budget's meter, passing the end is no fault. */
export function Gauge({ label, value, max }: Props): ReactElement {
  const text = `${value} of ${max}`;
  return (
    <Box sx={{ display: "flex", alignItems: "center", gap: 1.5 }}>
      <Typography sx={{ fontWeight: 650, whiteSpace: "nowrap" }}>{text}</Typography>
      <LinearProgress
        variant="determinate"
        value={max > 0 ? 100 * Math.min(Math.max(value / max, 0), 1) : 100}
        aria-label={label}
        aria-valuetext={text}
        sx={{ flex: 1, height: 8, borderRadius: 4, bgcolor: "divider" }}
      />
    </Box>
  );
}
