import { Checkbox, Link } from "@mui/material";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import { type RaRecord, useListContext } from "react-admin";
import { Link as RouterLink } from "react-router-dom";
import type { RowsProps } from "./columns.ts";

const TITLE_STYLE = { color: "inherit", font: "inherit", fontWeight: 600, textAlign: "left" };

/** The row's first column, as the one control that opens it. */
export function RowTitle<Row>({
  row,
  columns,
  rowLink,
  onOpen,
}: RowsProps<Row> & { row: Row }): ReactNode {
  const title = columns[0]?.render(row);
  const props = { underline: "hover", sx: TITLE_STYLE, "data-row-title": true } as const;
  if (rowLink) {
    return (
      <Link {...props} component={RouterLink} to={rowLink(row)}>
        {title}
      </Link>
    );
  }
  if (!onOpen) return title;
  return (
    <Link {...props} component="button" onClick={() => onOpen(row)}>
      {title}
    </Link>
  );
}

/** A click on a row, other than on one of its controls, is a click on its title. */
export function openRow(event: MouseEvent<HTMLElement>): void {
  const { target, currentTarget } = event;
  if (!(target instanceof Element) || !currentTarget.contains(target)) return;
  if (target.closest("a, button, input, label")) return;
  currentTarget.querySelector<HTMLElement>("[data-row-title]")?.click();
}

export function RowCheckbox({ row, position }: { row: RaRecord; position: number }): ReactElement {
  const { selectedIds, onToggleItem } = useListContext();
  return (
    <Checkbox
      size="small"
      checked={selectedIds.includes(row.id)}
      onChange={() => onToggleItem(row.id)}
      slotProps={{ input: { "aria-label": `Select ${row.name ?? `row ${position}`}` } }}
    />
  );
}
