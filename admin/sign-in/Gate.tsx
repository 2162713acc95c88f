import { Box, Card, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Brand } from "../kit/Brand.tsx";
import { useDocumentTitle } from "../kit/PageHeader.tsx";
import { INK } from "../kit/theme.ts";

interface Props {
  title: string;
  subtitle?: string;
  children: ReactNode;
}

const RULED_PAPER = [
  "radial-gradient(ellipse 70% 55% at 50% 0%, #17514f88, transparent)",
  "linear-gradient(#ffffff08 1px, transparent 1px) 0 0 / 100% 32px",
  "linear-gradient(90deg, #ffffff08 1px, transparent 1px) 50% 0 / 32px 100%",
  INK.background,
].join(", ");

/** The page around every way in. */
export function Gate({ title, subtitle, children }: Props): ReactElement {
  useDocumentTitle(title);
  return (
    <Box
      component="main"
      sx={{
        minHeight: "100dvh",
        display: "grid",
        placeItems: "center",
        p: 2,
        background: RULED_PAPER,
      }}
    >
      <Box sx={{ width: "100%", maxWidth: 420, pb: 6 }}>
        <Box sx={{ display: "flex", justifyContent: "center", my: 3 }}>
          <Brand />
        </Box>
        <Card sx={{ p: { xs: 3, sm: 4 }, borderTop: `3px solid ${INK.brass}` }}>
          <Typography variant="h1">{title}</Typography>
          <Typography sx={{ mt: 1, mb: 3, color: "text.secondary" }}>{subtitle}</Typography>
          {children}
        </Card>
      </Box>
    </Box>
  );
}
