import { Box, Card, Stack } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { WorkbenchHeader } from "../WorkbenchHeader.tsx";
import { DraftChoice } from "./DraftChoice.tsx";

const COLUMNS = { xs: "minmax(0, 1fr)", md: "minmax(0, 2fr) minmax(0, 3fr)" };

/** A question on the left, and its answer on the right. */
export function Lab({
  question,
  children,
}: {
  question: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <>
      <WorkbenchHeader />
      <Box sx={{ display: "grid", gap: 2, alignItems: "start", gridTemplateColumns: COLUMNS }}>
        <Card sx={{ p: 2.5 }}>
          <Stack spacing={2.5}>
            <DraftChoice />
            {question}
          </Stack>
        </Card>
        <Stack spacing={2} sx={{ position: { md: "sticky" }, top: 80 }}>
          {children}
        </Stack>
      </Box>
    </>
  );
}
