import { Box, Card, type SxProps, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";

interface Props {
  title: ReactNode;
  subtitle?: ReactNode;
  actions?: ReactNode;
  /** Lets a table or list run to the card's edges. */
  flush?: boolean;
  sx?: SxProps;
  children?: ReactNode;
}

const PADDING = { xs: 2, sm: 2.5 };

export function SectionCard({
  title,
  subtitle,
  actions,
  flush,
  sx,
  children,
}: Props): ReactElement {
  return (
    <Card component="section" sx={sx}>
      <Box
        sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1, px: PADDING, py: 2 }}
      >
        <Box sx={{ flex: "1 1 160px", minWidth: 0 }}>
          <Typography variant="h2">{title}</Typography>
          {subtitle && (
            <Typography variant="body2" component="div" sx={{ mt: 0.25, color: "text.secondary" }}>
              {subtitle}
            </Typography>
          )}
        </Box>
        {actions}
      </Box>
      {children && <Box sx={flush ? undefined : { px: PADDING, pb: PADDING }}>{children}</Box>}
    </Card>
  );
}

/** As many columns of cards as fit, each at least `min` pixels wide. */
export function CardGrid({
  min = 380,
  children,
}: {
  min?: number;
  children: ReactNode;
}): ReactElement {
  return (
    <Box
      sx={{
        display: "grid",
        gap: 2,
        alignItems: "start",
        gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`,
      }}
    >
      {children}
    </Box>
  );
}
