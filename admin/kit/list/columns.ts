import type { ReactNode } from "react";

export interface Column<Row> {
  /** Empty for a column of buttons. The first column names the row, and is its link. */
  label: string;
  render: (row: Row) => ReactNode;
  /** The server's name for sorting by this column. */
  sort?: string;
  align?: "right";
  /** On a phone's card: beside the title, or left out. Otherwise it is a labelled value. */
  phone?: "badge" | "hidden";
}

export interface RowsProps<Row> {
  rows: Row[];
  columns: Column<Row>[];
  /** The route that a row opens. */
  rowLink?: (row: Row) => string;
  /** In place of `rowLink`, for a row that opens beside or over the list. */
  onOpen?: (row: Row) => void;
  /** The row that is open beside the list. */
  currentId?: string | number;
  selectable?: boolean;
}
