import { alpha, Box, Typography } from "@mui/material";
import { diffWordsWithSpace } from "diff";
import { type ReactElement, useMemo } from "react";

/** Past this many changed words, the text reads as rewritten. */
const MOST_EDITS = 500;

interface Props {
  label: string;
  before: string;
  after: string;
}

/** A long text with the words that went and came marked in place. */
export function ProseChange({ label, before, after }: Props): ReactElement {
  const parts = useMemo(
    () =>
      diffWordsWithSpace(before, after, { maxEditLength: MOST_EDITS }) ?? [
        { value: `${before}\n`, added: false, removed: true },
        { value: after, added: true, removed: false },
      ],
    [before, after],
  );
  return (
    <Box
      sx={({ palette }) => ({
        "& ins": { bgcolor: alpha(palette.success.main, 0.2) },
        "& del": { bgcolor: alpha(palette.error.main, 0.2) },
      })}
    >
      <Typography variant="subtitle2" component="p">
        {label}
      </Typography>
      <Typography variant="body2" sx={{ whiteSpace: "pre-wrap" }}>
        {[...parts.entries()].map(([position, { value, added, removed }]) => {
          if (added) return <ins key={position}>{value}</ins>;
          return removed ? <del key={position}>{value}</del> : value;
        })}
      </Typography>
    </Box>
  );
}
