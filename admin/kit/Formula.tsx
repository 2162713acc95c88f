import { Box } from "@mui/material";
import type { ReactElement, ReactNode } from "react";

const LOOK = {
  color: "text.secondary",
  fontSize: "0.8125rem",
  "& summary": { cursor: "pointer", width: "fit-content" },
  "& code": { display: "block", mt: 0.5, whiteSpace: "pre-wrap", overflowWrap: "anywhere" },
};

/** A formula as the rules write it, folded away. */
export function Formula({ source, tag }: { source: string; tag?: ReactNode }): ReactElement {
  return (
    <Box component="details" sx={LOOK}>
      <summary>Formula {tag}</summary>
      <code>{source}</code>
    </Box>
  );
}
