import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { RolledGroup } from "../../server/engine/index.ts";

/** Each is dark enough for white figures, in either mode. */
const COLOURS: Record<string, string> = {
  red: "#b3201b",
  blue: "#1f5aa0",
  green: "#1d6a36",
  gold: "#805a00",
};
const PLAIN = "#3a4754";

/** Outlines that tell the usual dice apart at a glance. */
const SHAPES: Record<number, string> = {
  8: "polygon(50% 0, 100% 50%, 50% 100%, 0 50%)",
  10: "polygon(50% 0, 100% 40%, 100% 62%, 50% 100%, 0 62%, 0 40%)",
  12: "polygon(50% 0, 100% 38%, 81% 100%, 19% 100%, 0 38%)",
  20: "polygon(50% 0, 95% 25%, 95% 75%, 50% 100%, 5% 75%, 5% 25%)",
};

/** One group of rolled dice, in its colour. */
export function Dice({ group }: { group: RolledGroup }): ReactElement {
  const { label, sides, colour = "", faces } = group;
  const die = {
    display: "grid",
    placeItems: "center",
    width: 36,
    height: 36,
    fontWeight: 700,
    borderRadius: "7px",
    clipPath: SHAPES[sides],
    color: "#fff",
    bgcolor: COLOURS[colour] ?? PLAIN,
    "@media print": { bgcolor: "#ddd" },
  };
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
          <Box key={position} sx={die}>
            {face}
          </Box>
        ))}
      </Box>
    </div>
  );
}
