import MoreVert from "@mui/icons-material/MoreVert";
import { Button, IconButton, Menu, MenuItem } from "@mui/material";
import { type MouseEvent, type ReactElement, type ReactNode, useState } from "react";

interface Props {
  label: string;
  /** With it the button shows its label. Without it, three dots. */
  icon?: ReactNode;
  /** By label. One that is false is left out. */
  items: Record<string, (() => void) | false>;
}

export function MenuButton({ label, icon, items }: Props): ReactElement {
  const [anchor, setAnchor] = useState<HTMLElement | null>(null);
  const open = ({ currentTarget }: MouseEvent<HTMLElement>): void => setAnchor(currentTarget);
  return (
    <>
      {icon ? (
        <Button aria-haspopup="menu" startIcon={icon} onClick={open}>
          {label}
        </Button>
      ) : (
        <IconButton aria-haspopup="menu" aria-label={label} size="small" onClick={open}>
          <MoreVert fontSize="small" />
        </IconButton>
      )}
      {anchor && (
        <Menu open anchorEl={anchor} onClose={() => setAnchor(null)}>
          {Object.entries(items).map(
            ([name, choose]) =>
              choose && (
                <MenuItem
                  key={name}
                  onClick={() => {
                    setAnchor(null);
                    choose();
                  }}
                >
                  {name}
                </MenuItem>
              ),
          )}
        </Menu>
      )}
    </>
  );
}
