import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Change } from "../../server/runtime/api.ts";

const STYLE = {
  m: 0,
  maxHeight: "min(52vh, 560px)",
  overflowY: "auto",
  border: 1,
  borderColor: "divider",
  borderRadius: 1,
  typography: "body2",
  "& > div": {
    display: "grid",
    gridTemplateColumns: { sm: "180px 1fr" },
    gap: "2px 16px",
    px: 1.5,
    py: 1,
    borderBottom: 1,
    borderColor: "divider",
    overflowWrap: "anywhere",
    "&:last-of-type": { borderBottom: 0 },
  },
  "& dt": { fontWeight: 650 },
  "& dd": { m: 0, display: "flex", flexWrap: "wrap", gap: "2px 20px", color: "text.secondary" },
  "& b": { color: "text.primary", fontWeight: 600 },
};

function Line({ change: { label, before, after } }: { change: Change }): ReactElement {
  const moved = typeof before === "number" && typeof after === "number" ? after - before : 0;
  return (
    <span>
      {label}: {before !== null && `${before} → `}
      <b>{after ?? "removed"}</b>
      {moved !== 0 && ` (${moved.toLocaleString("en", { signDisplay: "always" })})`}
    </span>
  );
}

/** A preview of many records, a row for each, so that eighty can be read down in one look. */
export function ChangesByRecord({ changes }: { changes: Change[] }): ReactElement {
  const groups = new Map<string, Change[]>();
  for (const change of changes) {
    const key = `${change.resource}/${change.record_id}`;
    groups.set(key, [...(groups.get(key) ?? []), change]);
  }
  if (groups.size === 0) return <Typography>Nothing would change.</Typography>;
  return (
    <Box component="dl" aria-label="Changes" tabIndex={0} sx={STYLE}>
      {[...groups].map(([key, lines]) => (
        <div key={key}>
          <dt>{lines[0]?.subject}</dt>
          <dd>
            {lines.map((change, index) => (
              // biome-ignore lint/suspicious/noArrayIndexKey: labels repeat, and lines never move.
              <Line key={index} change={change} />
            ))}
          </dd>
        </div>
      ))}
    </Box>
  );
}
