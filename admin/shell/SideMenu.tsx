import { Box, ListItemButton, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link, useLocation } from "react-router-dom";
import { Brand } from "../kit/Brand.tsx";
import { Permitted } from "../kit/Permitted.tsx";
import { INK } from "../kit/theme.ts";
import { useGameChoice } from "../kit/use-rules.ts";
import { MENU_GROUPS, type MenuEntry, permissionAt, useSections } from "../section.ts";

const ENTRY_STYLE = {
  gap: 1.5,
  px: 1.5,
  py: { xs: 0.9, md: 0.6 },
  scrollMarginBlock: 48,
  borderRadius: 1,
  color: INK.muted,
  fontSize: "0.9rem",
  fontWeight: 520,
  "& svg": { fontSize: 20 },
  "&:hover, &[aria-current]": { bgcolor: INK.raised, color: INK.text },
  "&[aria-current] svg": { color: INK.brass },
  "&.Mui-focusVisible": { outlineColor: INK.brass, bgcolor: INK.raised },
};

/** The entry with the longest address that the location begins with. */
function currentEntry(entries: MenuEntry[], pathname: string): MenuEntry | undefined {
  return entries
    .filter(({ to }) => pathname === to || pathname.startsWith(`${to}/`))
    .toSorted((a, b) => b.to.length - a.to.length)[0];
}

/** An Owner's menu is taller than a laptop's screen. */
function bringIntoView(entry: HTMLElement | null): void {
  entry?.scrollIntoView({ block: "nearest" });
}

export function SideMenu({ onNavigate }: { onNavigate: () => void }): ReactElement {
  const { game } = useGameChoice();
  const sections = useSections();
  const entries = sections
    .flatMap((section) => section.menu ?? [])
    .filter((entry) => !entry.when || (game && entry.when(game)));
  const current = currentEntry(entries, useLocation().pathname);

  return (
    <Box component="nav" aria-label="Main" sx={{ p: 1.5, display: "grid", gap: 2 }}>
      <Box sx={{ px: 1, pt: 0.5, pb: 0.5, minWidth: 0 }}>
        <Brand />
      </Box>
      {MENU_GROUPS.map((group) => (
        <Box key={group} sx={{ display: "none", gap: 0.25, "&:has(a)": { display: "grid" } }}>
          {group !== "Home" && (
            <Typography variant="overline" sx={{ px: 1.5, color: INK.muted }}>
              {group}
            </Typography>
          )}
          {entries
            .filter((entry) => entry.group === group)
            .map((entry) => (
              <Permitted key={entry.to} permission={permissionAt(sections, entry.to)}>
                <ListItemButton
                  component={Link}
                  to={entry.to}
                  aria-current={entry === current ? "page" : undefined}
                  ref={entry === current ? bringIntoView : undefined}
                  onClick={onNavigate}
                  sx={ENTRY_STYLE}
                >
                  <entry.icon />
                  {entry.label}
                </ListItemButton>
              </Permitted>
            ))}
        </Box>
      ))}
    </Box>
  );
}
