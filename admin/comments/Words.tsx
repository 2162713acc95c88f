import { Typography } from "@mui/material";
import type { ReactElement } from "react";

/** Something that a person wrote, with their line breaks. */
export function Words({ children }: { children: string | null }): ReactElement | null {
  if (!children) return null;
  return (
    <Typography variant="body2" sx={{ whiteSpace: "pre-wrap", overflowWrap: "anywhere" }}>
      {children}
    </Typography>
  );
}
