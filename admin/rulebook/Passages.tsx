// biome-ignore-all lint/suspicious/noArrayIndexKey: lines have no state, and may repeat

import { alpha, Box } from "@mui/material";
import type { ReactElement } from "react";
import { Formula } from "../kit/index.ts";
import type { Mark, Passage } from "./book.ts";

const COLOURS = { house: "warning", default: "secondary", common: "info" } as const;

/** A word rather than a colour alone, so that it survives printing and is read aloud. */
export function MarkTag({ mark }: { mark: Mark }): ReactElement {
  return (
    <Box
      component="span"
      sx={{
        px: 0.625,
        py: 0.125,
        borderRadius: 1,
        fontSize: "0.6875rem",
        fontWeight: 600,
        whiteSpace: "nowrap",
        color: "text.primary",
        bgcolor: (theme) => alpha(theme.palette[COLOURS[mark]].main, 0.2),
      }}
    >
      {mark}
    </Box>
  );
}

export function Passages({ passages }: { passages: Passage[] }): ReactElement[] {
  return passages.map(({ text, mark, formula }, index) => (
    <Box
      key={index}
      sx={{ "& + &": { mt: 0.5 }, "&::first-letter": { textTransform: "uppercase" } }}
    >
      {text} {mark && !formula && <MarkTag mark={mark} />}
      {formula && <Formula source={formula} tag={mark && <MarkTag mark={mark} />} />}
    </Box>
  ));
}
