import { Box, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import type { Visibility } from "../../server/engine/rules/platform.ts";
import { PrivateMark } from "./PrivateMark.tsx";

interface Props {
  /** Left out where the heading above says the same. */
  label: string | undefined;
  visibility?: Visibility;
  /** Takes a whole row of the grid. */
  wide?: boolean;
  children: ReactNode;
}

/** A label of more letters than this would wrap in one column. */
const LONGEST_LABEL = 18;

/** One cell of a `ValuesView`. */
export function Labelled({ label, visibility, wide, children }: Props): ReactElement {
  const span = label && label.length > LONGEST_LABEL ? "span 2" : undefined;
  return (
    <Box sx={{ minWidth: 0, gridColumn: wide ? "1 / -1" : span }}>
      {label && (
        <Typography
          variant="caption"
          component="div"
          sx={{ display: "flex", alignItems: "center", mb: 0.25, color: "text.secondary" }}
        >
          {label}
          <PrivateMark visibility={visibility} />
        </Typography>
      )}
      {children}
    </Box>
  );
}
