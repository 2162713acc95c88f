import { Box, Button } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Link } from "react-router-dom";
import { Brand } from "../kit/Brand.tsx";
import { INK } from "../kit/theme.ts";
import { GameSwitcher } from "./GameSwitcher.tsx";
import { ScreenBoundary } from "./ScreenBoundary.tsx";

/** Surrounds a public screen for a visitor who has not signed in. */
export function PublicFrame({ children }: { children: ReactNode }): ReactElement {
  return (
    <>
      <Box
        component="header"
        className="no-print"
        sx={{
          display: "flex",
          flexWrap: "wrap",
          alignItems: "center",
          gap: 2,
          px: 2,
          py: 1.5,
          bgcolor: INK.background,
          color: INK.text,
        }}
      >
        <Brand />
        <GameSwitcher />
        <Button component={Link} to="/" variant="contained" sx={{ ml: "auto" }}>
          Sign in
        </Button>
      </Box>
      <Box component="main" sx={{ maxWidth: 1320, mx: "auto", p: { xs: 2, md: 4 } }}>
        <ScreenBoundary>{children}</ScreenBoundary>
      </Box>
    </>
  );
}
