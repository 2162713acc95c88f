import MenuIcon from "@mui/icons-material/Menu";
import { Box, IconButton } from "@mui/material";
import type { ReactElement } from "react";
import { useSession } from "../client/session.ts";
import { Slot } from "../kit/Slot.tsx";
import { SearchButton } from "../search/SearchButton.tsx";
import { GameSwitcher } from "./GameSwitcher.tsx";
import { StaffViewSwitch } from "./StaffViewSwitch.tsx";
import { UserMenu } from "./UserMenu.tsx";

export function TopBar({ onOpenMenu }: { onOpenMenu?: () => void }): ReactElement {
  const { staffView } = useSession();
  return (
    <Box
      component="header"
      className="no-print"
      sx={{
        position: "sticky",
        top: 0,
        zIndex: "appBar",
        display: "flex",
        alignItems: "center",
        gap: { xs: 0, sm: 1 },
        height: 60,
        px: { xs: 1, md: 3 },
        bgcolor: "background.default",
        borderBottom: staffView ? 3 : 1,
        borderColor: staffView ? "secondary.main" : "divider",
      }}
    >
      {onOpenMenu && (
        <IconButton aria-label="Open the menu" onClick={onOpenMenu}>
          <MenuIcon />
        </IconButton>
      )}
      <GameSwitcher />
      <Box sx={{ flex: 1 }} />
      <SearchButton />
      <StaffViewSwitch />
      <Slot name="appBarItems" />
      <UserMenu />
    </Box>
  );
}
