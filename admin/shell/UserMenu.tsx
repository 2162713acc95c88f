import DarkModeOutlined from "@mui/icons-material/DarkModeOutlined";
import HelpOutlineOutlined from "@mui/icons-material/HelpOutlineOutlined";
import LightModeOutlined from "@mui/icons-material/LightModeOutlined";
import Logout from "@mui/icons-material/Logout";
import PersonOutlined from "@mui/icons-material/PersonOutlined";
import { Box, Button, IconButton, ListItemIcon, ListItemText, Menu, MenuItem } from "@mui/material";
import { type ReactElement, useState } from "react";
import { useNotify, useTheme } from "react-admin";
import { Link, useLocation } from "react-router-dom";
import { authProvider } from "../client/auth-provider.ts";
import { messageOf } from "../client/request.ts";
import { useViewer } from "../client/session.ts";
import { countDrafts } from "../client/user-storage.ts";
import { helpAt } from "../help/topics.ts";
import { Modal } from "../kit/Modal.tsx";
import { NameAvatar } from "../kit/NameAvatar.tsx";

export function UserMenu(): ReactElement {
  const viewer = useViewer();
  const notify = useNotify();
  const [mode, setMode] = useTheme();
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const [drafts, setDrafts] = useState(0);
  const { pathname } = useLocation();
  const dark = mode === "dark";

  function signOut(): void {
    authProvider.logout().catch((error) => notify(messageOf(error), { type: "error" }));
  }

  function askOrSignOut(): void {
    const count = countDrafts();
    if (count === 0) signOut();
    setDrafts(count);
  }

  return (
    <>
      <IconButton
        aria-label={`Account: ${viewer.name}`}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
        sx={{ p: 0.5 }}
      >
        <NameAvatar name={viewer.name} />
      </IconButton>
      <Menu
        anchorEl={anchor}
        open={anchor !== null}
        onClose={() => setAnchor(null)}
        onClick={() => setAnchor(null)}
      >
        <MenuItem component={Link} to="/account" divider sx={{ minWidth: 220 }}>
          <ListItemIcon>
            <PersonOutlined fontSize="small" />
          </ListItemIcon>
          <ListItemText primary="My account" secondary={`${viewer.name} · ${viewer.role_label}`} />
        </MenuItem>
        <MenuItem onClick={() => setMode(dark ? "light" : "dark")}>
          <ListItemIcon>
            {dark ? <LightModeOutlined fontSize="small" /> : <DarkModeOutlined fontSize="small" />}
          </ListItemIcon>
          {dark ? "Light theme" : "Dark theme"}
        </MenuItem>
        <MenuItem component={Link} to={helpAt(pathname)}>
          <ListItemIcon>
            <HelpOutlineOutlined fontSize="small" />
          </ListItemIcon>
          Help with this screen
        </MenuItem>
        <MenuItem onClick={askOrSignOut}>
          <ListItemIcon>
            <Logout fontSize="small" />
          </ListItemIcon>
          Sign out
        </MenuItem>
      </Menu>
      {drafts > 0 && (
        <Modal
          width="xs"
          title="Sign out?"
          description={`This browser holds ${drafts === 1 ? "a draft" : `${drafts} drafts`} that you have not sent. Signing out deletes every draft, so that nobody else can read it.`}
          onClose={() => setDrafts(0)}
        >
          <Box sx={{ display: "flex", justifyContent: "end", gap: 1 }}>
            <Button autoFocus color="inherit" onClick={() => setDrafts(0)}>
              Stay
            </Button>
            <Button variant="contained" color="error" onClick={signOut}>
              Sign out
            </Button>
          </Box>
        </Modal>
      )}
    </>
  );
}
