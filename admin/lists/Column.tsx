import { Box, Link } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { DataTable, type RaRecord } from "react-admin";
import { Link as RouterLink } from "react-router-dom";

export interface ColumnProps<Row> {
  /** Absent for a column of buttons. */
  label?: string;
  /** The server's name for sorting by it. */
  source?: string;
  disableSort?: boolean;
  render: (row: Row) => ReactNode;
  align?: "right" | undefined;
  /** On a phone's card: beside the title, or left out. Otherwise it is a labelled value. */
  phone?: "badge" | "hidden";
  /** For the first column: the route that its row opens, or what opens it over the list. */
  to?: (row: Row) => string;
  onOpen?: (row: Row) => void;
}

const TITLE = {
  underline: "hover",
  sx: { color: "inherit", font: "inherit", fontWeight: 600, textAlign: "left" },
  "data-row-title": true,
} as const;
const UNSEEN = { position: "absolute", clipPath: "inset(50%)", width: "1px", overflow: "hidden" };
const BUTTONS = (
  <Box component="span" sx={UNSEEN}>
    Actions
  </Box>
);

/** react-admin's column, which also knows its place on a phone's card. */
export function Column<Row extends RaRecord>(props: ColumnProps<Row>): ReactElement {
  const { label, render, phone, to, onOpen, ...rest } = props;
  function cell(record: RaRecord): ReactNode {
    const row = record as Row;
    if (!to && !onOpen) return render(row);
    const way = to
      ? { component: RouterLink, to: to(row) }
      : { component: "button" as const, onClick: () => onOpen?.(row) };
    return (
      <Link {...TITLE} {...way}>
        {render(row)}
      </Link>
    );
  }
  return (
    <DataTable.Col<RaRecord>
      align={label ? undefined : "right"}
      {...rest}
      label={label ?? BUTTONS}
      data-label={label}
      data-phone={phone}
      render={cell}
    />
  );
}
