import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { describeFaces, type RolledGroup } from "../../server/engine/index.ts";
import { dieStyle } from "../kit/die-style.ts";

const DROPPED = { opacity: 0.6, textDecoration: "line-through" };
const REROLLED = { textDecoration: "underline 2px", textUnderlineOffset: 3 };

/** One group of rolled dice, in its colour. */
export function Dice({ group }: { group: RolledGroup }): ReactElement {
  const { label, sides, faces, shown, dropped, kept } = group;
  const isRerolled = (position: number): boolean => kept?.includes(position) === false;
  return (
    <div>
      <Typography
        aria-hidden
        variant="caption"
        component="div"
        sx={{ mb: 0.5, color: "text.secondary" }}
      >
        {label}
        {[...faces.keys()].some(isRerolled) && " (underlined: rolled again)"}
      </Typography>
      <Box
        role="img"
        aria-label={`${label}, d${sides}: ${describeFaces(group).join(", ")}`}
        sx={{ display: "flex", flexWrap: "wrap", gap: 0.5 }}
      >
        {[...faces.entries()].map(([position, face]) => (
          <Box
            key={position}
            sx={[
              dieStyle(group),
              dropped?.includes(position) === true && DROPPED,
              isRerolled(position) && REROLLED,
            ]}
          >
            {shown?.[position] ?? face}
          </Box>
        ))}
      </Box>
    </div>
  );
}
