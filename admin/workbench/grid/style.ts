import { alpha, type CSSObject, type Theme } from "@mui/material";

/** One rule set for the whole table, since a styled component in each cell is slow. */
export function gridStyle({ palette, typography }: Theme): CSSObject {
  const line = `1px solid ${palette.divider}`;
  const pinned = { position: "sticky", zIndex: 1, background: palette.background.paper } as const;
  return {
    minWidth: "100%",
    borderCollapse: "separate",
    borderSpacing: 0,
    fontSize: typography.body2.fontSize,
    "& th, & td": {
      padding: 0,
      borderBottom: line,
      borderRight: line,
      verticalAlign: "top",
      textAlign: "left",
    },
    "& thead th": {
      ...pinned,
      top: 0,
      zIndex: 2,
      borderTop: line,
      verticalAlign: "middle",
      color: palette.text.secondary,
    },
    "& thead th > div": {
      display: "flex",
      alignItems: "center",
      justifyContent: "space-between",
      padding: "4px 0 4px 8px",
      minWidth: 72,
    },
    "& tbody th": { ...pinned, left: 0, fontWeight: 600 },
    "& thead th:first-of-type": { left: 0, zIndex: 3 },
    "& tbody th > div": { display: "flex", alignItems: "center" },
    "& .retired :is(input, select, textarea)": {
      color: palette.text.secondary,
      fontStyle: "italic",
    },
    "& input, & select, & textarea": {
      display: "block",
      boxSizing: "border-box",
      width: "100%",
      minWidth: 72,
      padding: 8,
      scrollMargin: "48px 0 48px 220px",
      font: "inherit",
      color: "inherit",
      background: palette.background.paper,
      border: 0,
      resize: "none",
      "&::placeholder": { color: palette.text.secondary },
      "&:focus": { outline: `2px solid ${palette.primary.main}`, outlineOffset: -2 },
      "&[aria-invalid=true]": { background: alpha(palette.error.main, 0.12) },
    },
    "& select": { width: "auto", minWidth: "100%" },
    "& textarea": { minWidth: 220, fieldSizing: "content" },
    "& [data-column=label]": { minWidth: 170, fieldSizing: "content" },
    "& small": {
      display: "block",
      minWidth: 150,
      padding: "2px 8px 6px",
      fontWeight: 400,
      color: palette.error.main,
    },
  };
}
