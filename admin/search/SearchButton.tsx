import Search from "@mui/icons-material/Search";
import { Box, Button, IconButton, useMediaQuery } from "@mui/material";
import { lazy, type ReactElement, Suspense, useEffect, useState } from "react";

const SearchDialog = lazy(() => import("./SearchDialog.tsx"));

const LABEL = "Find anything";

/** An editor that has its own use for the keys keeps them, and an open dialog keeps its form. */
function opensSearch(event: KeyboardEvent): boolean {
  const isShortcut = (event.ctrlKey || event.metaKey) && event.key?.toLowerCase() === "k";
  if (!isShortcut || event.shiftKey || event.altKey || event.defaultPrevented) return false;
  event.preventDefault();
  return document.querySelector(".MuiDialog-root") === null;
}

export function SearchButton(): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const wide = useMediaQuery((theme) => theme.breakpoints.up("md"));
  useEffect(() => {
    function listen(event: KeyboardEvent): void {
      if (opensSearch(event)) setOpen(true);
    }
    window.addEventListener("keydown", listen);
    return () => window.removeEventListener("keydown", listen);
  }, []);

  const opener = {
    "aria-haspopup": "dialog",
    "aria-keyshortcuts": "Control+K Meta+K",
    onClick: () => setOpen(true),
  } as const;
  return (
    <>
      {wide ? (
        <Button
          {...opener}
          variant="outlined"
          color="inherit"
          size="small"
          startIcon={<Search />}
          sx={{ flexShrink: 0, color: "text.secondary", borderColor: "divider", fontWeight: 500 }}
        >
          {LABEL}
          <Box component="kbd" sx={{ ml: 2, font: "inherit", fontSize: "0.72rem" }}>
            Ctrl+K
          </Box>
        </Button>
      ) : (
        <IconButton {...opener} aria-label={LABEL}>
          <Search />
        </IconButton>
      )}
      <Suspense>{isOpen && <SearchDialog onClose={() => setOpen(false)} />}</Suspense>
    </>
  );
}
