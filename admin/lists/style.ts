import type { SxProps, Theme } from "@mui/material";

const TITLE =
  "& td:first-of-type:not(.MuiTableCell-paddingCheckbox), & .MuiTableCell-paddingCheckbox + td";

const CARDS = {
  "& table, & tbody": { display: "block" },
  "& thead": { display: "none" },
  "& tr": {
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    gap: 1,
    p: 2,
    "&:not(:first-of-type)": { borderTop: 1, borderColor: "divider" },
    // Ends the title's line.
    "&::before": { content: '""', order: 1, flexBasis: "100%", my: -0.5 },
  },
  "& td": { order: 2, flex: "1 0 96px", alignSelf: "start", p: 0, border: 0, textAlign: "left" },
  "& td:not([data-label])": { flexBasis: "100%" },
  "& td[data-label]::before": {
    content: "attr(data-label)",
    display: "block",
    typography: "caption",
    color: "text.secondary",
  },
  "& td:empty, & td[data-phone=hidden]": { display: "none" },
  [`${TITLE}, & td[data-phone=badge], & td.MuiTableCell-paddingCheckbox`]: {
    order: 0,
    flex: "0 0 auto",
    alignSelf: "center",
    width: "auto",
    "&[data-label]::before": { display: "none" },
  },
  [TITLE]: { flex: "1 1 0", minWidth: 0, typography: "subtitle1", lineHeight: 1.35 },
};

export const tableStyle: SxProps<Theme> = (theme) => ({
  "& .RaDataTable-tableWrapper": { overflowX: "auto", position: "relative" },
  "& .RaDataTable-headerCell": { position: "static" },
  "& tr:has([data-row-title])": { cursor: "pointer" },
  // A long name breaks, and does not push the other columns out of view.
  "& td": { overflowWrap: "anywhere" },
  [theme.breakpoints.up("sm")]: {
    "& td, & th": { py: 1.25 },
    "& td[data-label]": { minWidth: "12ch" },
    "& tbody tr:last-child td": { border: 0 },
  },
  [theme.breakpoints.down("sm")]: CARDS,
});
