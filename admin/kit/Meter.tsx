import { Box, LinearProgress, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Tone } from "./StatusChip.tsx";

interface Props {
  label: string;
  value: number;
  max: number;
  /** In place of "143 of 150". */
  text?: string;
  /** A meter past its maximum is always red. */
  tone?: Exclude<Tone, "neutral">;
}

export function Meter({
  label,
  value,
  max,
  text = `${value} of ${max}`,
  tone = "primary",
}: Props): ReactElement {
  const over = value > max;
  const share = max > 0 ? Math.min(Math.max(value / max, 0), 1) : Number(over);
  return (
    <Box sx={{ minWidth: 140 }}>
      <Box
        sx={{
          display: "flex",
          flexWrap: "wrap",
          justifyContent: "space-between",
          columnGap: 2,
          mb: 0.5,
        }}
      >
        <Typography variant="body2" sx={{ color: "text.secondary" }}>
          {label}
        </Typography>
        <Typography variant="subtitle2" sx={{ color: over ? "error.main" : "text.primary" }}>
          {text}
        </Typography>
      </Box>
      <LinearProgress
        variant="determinate"
        color={over ? "error" : tone}
        value={share * 100}
        aria-label={label}
        aria-valuetext={text}
        sx={{ height: 7, borderRadius: 4, bgcolor: "divider" }}
      />
    </Box>
  );
}
