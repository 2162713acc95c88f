import { alpha, type CSSObject, type Theme } from "@mui/material";

const APP_BAR_HEIGHT = 60;

/** One rule set for the whole table, since a styled component in each of 2,500 cells is slow. */
export function gridStyle({ palette, breakpoints, typography }: Theme): CSSObject {
  const line = `1px solid ${palette.divider}`;
  return {
    width: "100%",
    borderCollapse: "collapse",
    tableLayout: "fixed",
    fontSize: typography.body2.fontSize,
    "& tr": { borderTop: line },
    "& th, & td": { padding: "5px 6px", textAlign: "left", overflowWrap: "anywhere" },
    "& tr > :first-of-type:is(th)": { paddingLeft: 20 },
    "& thead": {
      position: "sticky",
      top: APP_BAR_HEIGHT,
      zIndex: 1,
      background: palette.background.paper,
    },
    "& thead th": {
      color: palette.text.secondary,
      fontSize: typography.caption.fontSize,
      fontWeight: 600,
      paddingBlock: 8,
    },
    "& .fill": { background: palette.action.hover },
    "& tbody th": { fontWeight: 600 },
    "& tbody th a": { color: "inherit", textDecoration: "none" },
    "& small": { display: "block", fontWeight: 400, color: palette.text.secondary },
    "& .who": { width: "17%" },
    "& th.currency": { width: 72 },
    "& th.state": { width: 172, [breakpoints.up("xl")]: { width: 236 } },
    "& .state > div": {
      display: "flex",
      flexWrap: "wrap",
      alignItems: "center",
      justifyContent: "space-between",
    },
    "& .text": { display: "block", whiteSpace: "pre-wrap" },
    "& .reversed .text": { textDecoration: "line-through", color: palette.text.secondary },
    "& input, & textarea": {
      display: "block",
      boxSizing: "border-box",
      width: "100%",
      padding: "6px 8px",
      scrollMarginBlock: 110,
      font: "inherit",
      color: "inherit",
      background: palette.background.paper,
      border: line,
      borderRadius: 6,
      resize: "none",
      fieldSizing: "content",
      "&::placeholder": { color: palette.text.secondary },
      "&:focus": { outline: `2px solid ${palette.primary.main}`, outlineOffset: -1 },
      "&.typed": { background: alpha(palette.primary.main, 0.08) },
      "&[aria-invalid=true]": { borderColor: palette.error.main },
    },
    "& button": {
      padding: 6,
      font: "inherit",
      color: palette.primary.main,
      background: "none",
      border: 0,
      cursor: "pointer",
      whiteSpace: "nowrap",
    },
    "& .complaint": { borderTop: 0, "& td": { padding: "0 20px 8px", color: palette.error.main } },
    [breakpoints.down("lg")]: {
      "&, & tbody": { display: "block" },
      "& thead": { display: "none" },
      "& tr": { display: "flex", flexWrap: "wrap", alignItems: "center", padding: "6px 10px" },
      "& tr > :first-of-type:is(th)": { paddingLeft: 6, order: -2, flex: "1 1 30%" },
      "& td.state": { order: -1, flex: "1 0 55%", "& > div": { justifyContent: "end" } },
      "& td[data-label]": { flex: "1 1 130px", alignSelf: "start" },
      "& td.empty": { display: "none" },
      "& td[data-label]::before": { content: "attr(data-label)", color: palette.text.secondary },
      "& .text": { padding: 0 },
      // Smaller text makes a phone zoom in on every cell.
      "& input, & textarea": { fontSize: 16 },
      "& .complaint td": { padding: "0 6px" },
    },
  };
}
