import CasinoOutlined from "@mui/icons-material/CasinoOutlined";
import UnfoldMore from "@mui/icons-material/UnfoldMore";
import { Box, Button, Menu, MenuItem } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useGameChoice } from "../kit/use-rules.ts";

export function GameSwitcher(): ReactElement | null {
  const { game, games, choose } = useGameChoice();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  if (!game || games.length < 2) return null;
  return (
    <>
      <Button
        color="inherit"
        aria-label={`Game: ${game.label}`}
        aria-haspopup="menu"
        endIcon={<UnfoldMore />}
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ minWidth: 0, gap: 1 }}
      >
        <CasinoOutlined fontSize="small" sx={{ display: { xs: "none", sm: "block" } }} />
        <Box component="span" sx={{ overflow: "hidden", textOverflow: "ellipsis" }}>
          {game.label}
        </Box>
      </Button>
      <Menu anchorEl={anchor} open={anchor !== null} onClose={() => setAnchor(null)}>
        {games.map(({ id, label }) => (
          <MenuItem
            key={id}
            selected={id === game.id}
            onClick={() => {
              choose(id);
              setAnchor(null);
            }}
          >
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
