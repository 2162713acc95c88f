import { Box, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";

/** Labelled values in columns. Those that are null, undefined or false are left out. */
export function Facts({ facts }: { facts: Record<string, ReactNode> }): ReactElement {
  const shown = Object.entries(facts).filter(([, value]) => (value ?? false) !== false);
  return (
    <Box
      component="dl"
      sx={{
        m: 0,
        display: "grid",
        gap: 1.5,
        gridTemplateColumns: "repeat(auto-fit, minmax(96px, 1fr))",
      }}
    >
      {shown.map(([label, value]) => (
        <div key={label}>
          <Typography component="dt" variant="caption" sx={{ color: "text.secondary" }}>
            {label}
          </Typography>
          <Typography component="dd" variant="body2">
            {value}
          </Typography>
        </div>
      ))}
    </Box>
  );
}
