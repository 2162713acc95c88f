import { Box, Button, Drawer, useMediaQuery } from "@mui/material";
import { usePrefetchQuery } from "@tanstack/react-query";
import {
  lazy,
  type ReactElement,
  type ReactNode,
  Suspense,
  useEffect,
  useRef,
  useState,
} from "react";
import { matchPath, useLocation } from "react-router-dom";
import { actionsQuery } from "../actions/descriptions.ts";
import { refreshSession } from "../client/auth-provider.ts";
import { useSession } from "../client/session.ts";
import { Loading } from "../kit/Loading.tsx";
import { Permitted } from "../kit/Permitted.tsx";
import { Slot } from "../kit/Slot.tsx";
import { INK } from "../kit/theme.ts";
import { permissionAt, useSections } from "../section.ts";
import { SignInAgain } from "../sign-in/SignInAgain.tsx";
import { ForStaff } from "./DeadEnds.tsx";
import { PublicFrame } from "./PublicFrame.tsx";
import { ScreenBoundary } from "./ScreenBoundary.tsx";
import { SideMenu } from "./SideMenu.tsx";
import { TopBar } from "./TopBar.tsx";

const SignInPage = lazy(() => import("../sign-in/SignInPage.tsx"));

const MENU_WIDTH = 248;

function SignedInFrame({ children }: { children: ReactNode }): ReactElement {
  const wide = useMediaQuery((theme) => theme.breakpoints.up("md"));
  const [menuOpen, setMenuOpen] = useState(false);
  const main = useRef<HTMLElement>(null);
  const closeMenu = (): void => setMenuOpen(false);
  const { pathname } = useLocation();
  const permission = permissionAt(useSections(), pathname);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each screen opens on the live rules.
  useEffect(() => void refreshSession(), [pathname]);
  // Nearly every screen has buttons, which would otherwise come a round trip after it.
  usePrefetchQuery(actionsQuery);
  return (
    <Box sx={{ display: "flex", minHeight: "100dvh" }}>
      <Button
        variant="contained"
        onClick={() => main.current?.focus()}
        sx={{ position: "fixed", top: -80, left: 8, zIndex: "tooltip", "&:focus": { top: 8 } }}
      >
        Skip to content
      </Button>
      <Drawer
        className="no-print"
        variant={wide ? "permanent" : "temporary"}
        open={menuOpen}
        onClose={closeMenu}
        sx={{ width: MENU_WIDTH, flexShrink: 0 }}
        slotProps={{
          paper: {
            "aria-label": wide ? undefined : "Menu",
            sx: { width: MENU_WIDTH, bgcolor: INK.background, borderColor: INK.raised },
          },
        }}
      >
        <SideMenu onNavigate={closeMenu} />
      </Drawer>
      <Box sx={{ flex: 1, minWidth: 0 }}>
        <TopBar onOpenMenu={wide ? undefined : () => setMenuOpen(true)} />
        <Box
          component="main"
          ref={main}
          tabIndex={-1}
          sx={{ maxWidth: 1320, mx: "auto", p: { xs: 2, md: 4 }, outline: "none" }}
        >
          <Box className="no-print" sx={{ display: "grid", gap: 1, "&:not(:empty)": { mb: 3 } }}>
            <Slot name="banners" />
          </Box>
          <ScreenBoundary>
            <Permitted
              permission={permission}
              otherwise={<ForStaff ownerOnly={permission === "owner"} />}
            >
              {children}
            </Permitted>
          </ScreenBoundary>
        </Box>
      </Box>
    </Box>
  );
}

/** A signed-out visitor signs in at the address they opened, and so lands where they meant to. */
export function Layout({ children }: { children: ReactNode }): ReactElement {
  const { viewer, expired } = useSession();
  const { pathname } = useLocation();
  const isPublic = useSections()
    .flatMap((section) => section.routes ?? [])
    .some((route) => route.access === "public" && matchPath(route.path, pathname));

  if (viewer) {
    return (
      <>
        <SignedInFrame>{children}</SignedInFrame>
        {expired && <SignInAgain name={viewer.name} />}
      </>
    );
  }
  if (isPublic) return <PublicFrame>{children}</PublicFrame>;
  return (
    <Suspense fallback={<Loading />}>
      <SignInPage />
    </Suspense>
  );
}
