import { Alert, Box, Paper, TextField, Typography } from "@mui/material";
import { type ComponentProps, type ReactElement, type ReactNode, useState } from "react";
import { messageOf, SectionCard } from "../kit/index.ts";
import { RefusalLinks } from "../schema-form/RefusalLinks.tsx";
import { isDirty } from "./grid/edits.ts";
import { Grid } from "./grid/Grid.tsx";
import { matching } from "./matching.ts";
import type { Refused } from "./use-attempt.ts";

/** With fewer rows than this, a search box is clutter. */
const SEARCH_FROM = 8;

interface Props extends Omit<ComponentProps<typeof Grid>, "errors"> {
  title: string;
  subtitle: string;
  tools?: ReactNode;
  refused: Refused | null;
  empty?: ReactNode;
  /** Stays in sight at the foot of the screen. */
  footer: { status: string; buttons: ReactNode };
}

function summaryOf(error: unknown, badRows: number): string {
  if (badRows === 0) return messageOf(error);
  return `${badRows === 1 ? "1 row needs" : `${badRows} rows need`} putting right. Nobody was paid.`;
}

export function GridCard({
  title,
  subtitle,
  tools,
  refused,
  empty,
  footer,
  ...grid
}: Props): ReactElement {
  const [search, setSearch] = useState("");
  const errors = refused?.rows ?? {};
  const found = new Set(matching(grid.lines, search));
  const shown = grid.lines.filter((line) => found.has(line) || line.character_id in errors);
  const finder = (grid.lines.length >= SEARCH_FROM || search) && (
    <TextField
      size="small"
      type="search"
      label="Find a row"
      value={search}
      onChange={(event) => setSearch(event.target.value)}
      sx={{ width: 170, m: 0 }}
    />
  );
  // An empty grid has nothing to pay, and the bar would only cover what says so.
  const hasFooter = grid.lines.length > 0 || isDirty(grid.edits) || refused !== null;
  return (
    <div>
      <SectionCard
        flush
        sx={{ overflow: "clip" }}
        title={title}
        subtitle={subtitle}
        actions={
          <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}>
            {finder}
            {tools}
          </Box>
        }
      >
        {grid.lines.length === 0 ? empty : <Grid {...grid} lines={shown} errors={errors} />}
      </SectionCard>
      {hasFooter && (
        <Paper
          className="no-print"
          variant="outlined"
          sx={{ position: "sticky", bottom: 0, zIndex: 2, mt: 1.5, p: 1.5, boxShadow: 3 }}
        >
          {refused && (
            <Alert severity="error" sx={{ mb: 1 }}>
              {summaryOf(refused.error, Object.keys(errors).length)}
              <RefusalLinks error={refused.error} />
            </Alert>
          )}
          <Box
            sx={{
              display: "flex",
              flexWrap: "wrap",
              alignItems: "center",
              justifyContent: "end",
              gap: 1,
            }}
          >
            <Typography variant="body2" sx={{ flex: "1 1 200px", color: "text.secondary" }}>
              {footer.status}
            </Typography>
            {footer.buttons}
          </Box>
        </Paper>
      )}
    </div>
  );
}
