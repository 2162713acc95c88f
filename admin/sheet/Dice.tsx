import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { RolledGroup } from "../../server/engine/index.ts";
import { dieStyle } from "../kit/die-style.ts";

/** One group of rolled dice, in its colour. */
export function Dice({ group }: { group: RolledGroup }): ReactElement {
  const { label, sides, faces } = group;
  return (
    <div>
      <Typography
        aria-hidden
        variant="caption"
        component="div"
        sx={{ mb: 0.5, color: "text.secondary" }}
      >
        {label}
      </Typography>
      <Box
        role="img"
        aria-label={`${label}, d${sides}: ${faces.join(", ")}`}
        sx={{ display: "flex", flexWrap: "wrap", gap: 0.5 }}
      >
        {[...faces.entries()].map(([position, face]) => (
          <Box key={position} sx={dieStyle(group)}>
            {face}
          </Box>
        ))}
      </Box>
    </div>
  );
}
