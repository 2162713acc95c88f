import { alpha, type PaletteOptions } from "@mui/material/styles";
import type { RaThemeOptions } from "react-admin";

/** The side menu and the sign-in page keep these colours in both modes. */
export const INK = {
  background: "#131c24",
  raised: "#22303c",
  text: "#f3efe6",
  muted: "#a9b6c2",
  brass: "#e5b558",
};

const LIGHT = {
  mode: "light",
  primary: { main: "#0d6562", contrastText: "#ffffff" },
  secondary: { main: "#7d5410", contrastText: "#ffffff" },
  success: { main: "#1d6a36", contrastText: "#ffffff" },
  warning: { main: "#874d00", contrastText: "#ffffff" },
  error: { main: "#b0241f", contrastText: "#ffffff" },
  info: { main: "#1f5aa0", contrastText: "#ffffff" },
  background: { default: "#f6f4ef", paper: "#ffffff" },
  text: { primary: "#19222b", secondary: "#525d68" },
  divider: "#e3dfd5",
} satisfies PaletteOptions;

const DARK = {
  mode: "dark",
  primary: { main: "#67d1c6", contrastText: "#06201e" },
  secondary: { main: INK.brass, contrastText: "#241800" },
  success: { main: "#7ed69a", contrastText: "#06210f" },
  warning: { main: "#f2b866", contrastText: "#281700" },
  error: { main: "#ff9d94", contrastText: "#330604" },
  info: { main: "#93c1fa", contrastText: "#061a33" },
  background: { default: "#0d141a", paper: "#17212a" },
  text: { primary: "#e9edf0", secondary: "#a4b1bd" },
  divider: "#2a3743",
} satisfies PaletteOptions;

const TYPOGRAPHY: RaThemeOptions["typography"] = {
  fontFamily: '"Inter Variable", system-ui, sans-serif',
  h1: { fontSize: "1.7rem", fontWeight: 700, letterSpacing: "-0.025em", lineHeight: 1.2 },
  h2: { fontSize: "1.05rem", fontWeight: 650, letterSpacing: "-0.01em", lineHeight: 1.35 },
  h3: { fontSize: "0.95rem", fontWeight: 650, lineHeight: 1.4 },
  h4: { fontSize: "1.5rem", fontWeight: 700, letterSpacing: "-0.02em" },
  h5: { fontSize: "1.25rem", fontWeight: 650, letterSpacing: "-0.015em" },
  h6: { fontSize: "1.1rem", fontWeight: 650, letterSpacing: "-0.01em" },
  subtitle1: { fontWeight: 600 },
  subtitle2: { fontWeight: 600 },
  body1: { fontSize: "0.95rem" },
  overline: { fontSize: "0.69rem", fontWeight: 650, letterSpacing: "0.09em", lineHeight: 1.8 },
  button: { textTransform: "none", fontWeight: 600 },
};

function buildTheme(palette: typeof LIGHT | typeof DARK): RaThemeOptions {
  const border = `1px solid ${palette.divider}`;
  const focusRing = { outline: `2px solid ${palette.primary.main}`, outlineOffset: 2 };
  return {
    palette,
    typography: TYPOGRAPHY,
    shape: { borderRadius: 8 },
    components: {
      MuiCssBaseline: {
        styleOverrides: {
          body: { overflowWrap: "break-word" },
          "a:focus-visible, summary:focus-visible": focusRing,
          "@media (prefers-reduced-motion: reduce)": {
            "*": { transitionDuration: "0s !important" },
          },
          "@media print": {
            ".no-print, .MuiButton-root, .MuiIconButton-root, .MuiSnackbar-root": {
              display: "none !important",
            },
            "body, .MuiPaper-root": { background: "#fff !important" },
            "body *": { color: "#000 !important", printColorAdjust: "exact" },
            ".MuiCard-root": { breakInside: "avoid" },
          },
        },
      },
      MuiTypography: {
        defaultProps: { variantMapping: { subtitle1: "p", subtitle2: "p" } },
      },
      MuiButtonBase: {
        defaultProps: { disableRipple: true },
        styleOverrides: { root: { "&.Mui-focusVisible": focusRing } },
      },
      MuiButton: {
        defaultProps: { disableElevation: true },
        styleOverrides: { root: { whiteSpace: "nowrap" } },
      },
      MuiMenuItem: { styleOverrides: { root: { "&.Mui-focusVisible": { outlineOffset: -2 } } } },
      MuiTab: { styleOverrides: { root: { "&.Mui-focusVisible": { outlineOffset: -2 } } } },
      MuiTabs: {
        defaultProps: { variant: "scrollable", scrollButtons: false },
        styleOverrides: { root: { borderBottom: border } },
      },
      MuiToggleButton: { styleOverrides: { root: { color: palette.text.secondary } } },
      MuiPaper: { styleOverrides: { root: { backgroundImage: "none" } } },
      MuiCard: {
        defaultProps: { variant: "outlined" },
        styleOverrides: { root: { borderRadius: 12 } },
      },
      MuiDialog: { styleOverrides: { paper: { borderRadius: 14, border } } },
      MuiMenu: { styleOverrides: { paper: { border } } },
      MuiLink: { defaultProps: { underline: "always" } },
      MuiChip: { styleOverrides: { root: { fontWeight: 550, borderRadius: 6 } } },
      MuiAlert: { styleOverrides: { root: { border: `1px solid ${alpha("#808080", 0.2)}` } } },
      MuiTooltip: {
        styleOverrides: { tooltip: { backgroundColor: INK.raised, fontSize: "0.8rem" } },
      },
      MuiTextField: { defaultProps: { variant: "outlined", size: "small", fullWidth: true } },
      MuiFormControl: { defaultProps: { variant: "outlined", size: "small" } },
      MuiInputBase: {
        // iOS zooms in on a smaller field.
        styleOverrides: { root: { "@media (pointer: coarse)": { fontSize: "1rem" } } },
      },
      MuiOutlinedInput: {
        styleOverrides: {
          root: { backgroundColor: palette.background.paper },
          notchedOutline: { borderColor: alpha(palette.text.secondary, 0.6) },
        },
      },
      RaSelectInput: {
        defaultProps: { optionText: "label", emptyText: "Any", translateChoice: false },
      },
      RaSearchInput: { defaultProps: { type: "search", resettable: false } },
      RaListToolbar: {
        styleOverrides: {
          root: {
            "&&": { flexFlow: "row wrap", alignItems: "center", gap: 4, background: "none" },
          },
        },
      },
      RaFilterForm: {
        styleOverrides: {
          root: {
            "&&": { flex: "1 1 420px", minHeight: 0, padding: 0, gap: 12, alignItems: "center" },
            "& .filter-field": {
              flex: "1 1 150px",
              minWidth: 0,
              maxWidth: 260,
              alignItems: "center",
            },
            "& .filter-field[data-source=q]": { flex: "2 1 220px", maxWidth: 360 },
            "& .filter-field[data-source=where]": { flex: "4 1 280px", maxWidth: "none" },
            "&& .filter-field .MuiFormControl-root": { margin: 0, minWidth: 0 },
            "& .MuiAutocomplete-root": { flex: 1 },
            "& .RaFilterFormInput-spacer, & .RaFilterForm-clearFix": { display: "none" },
            "&& .hide-filter": { margin: 0 },
          },
        },
      },
      RaBulkActionsToolbar: {
        styleOverrides: {
          root: {
            "& .RaBulkActionsToolbar-toolbar": {
              position: "static",
              transform: "none",
              height: "auto",
              flexWrap: "wrap",
              backgroundColor: alpha(palette.primary.main, 0.08),
            },
            "& .RaBulkActionsToolbar-topToolbar": { flexWrap: "wrap", flex: "0 1 auto", gap: 8 },
          },
        },
      },
      MuiTableCell: {
        styleOverrides: {
          root: { borderBottom: border, fontVariantNumeric: "tabular-nums" },
          head: { color: palette.text.secondary, fontSize: "0.78rem", fontWeight: 600 },
        },
      },
    },
  };
}

export const lightTheme = buildTheme(LIGHT);
export const darkTheme = buildTheme(DARK);
