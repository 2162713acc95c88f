import { TableContainer } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { DataTable, ListContextProvider, type RaRecord, useList } from "react-admin";

const RESOURCE = "reports";
const NUMBER = new Intl.NumberFormat(undefined, { maximumFractionDigits: 1 });

const CELLS = {
  "& td": { py: 1, maxWidth: 280, overflowWrap: "break-word" },
  "& td:first-of-type": { minWidth: 136 },
  "& th": { verticalAlign: "bottom", lineHeight: 1.3 },
};

export function formatFigure(value: number | undefined): string {
  return value === undefined ? "" : NUMBER.format(value);
}

export interface TableColumn<Row> {
  label: string;
  isNumber?: boolean;
  render: (row: Row) => ReactNode;
}

interface Props<Row> {
  label: string;
  columns: TableColumn<Row>[];
  rows: Row[];
}

/** On a phone it scrolls sideways by itself, which the keyboard can do too. */
export function ReportTable<Row extends RaRecord>({
  label,
  columns,
  rows,
}: Props<Row>): ReactElement {
  const list = useList({ data: rows, resource: RESOURCE, perPage: rows.length });
  return (
    <ListContextProvider value={list}>
      <TableContainer role="region" aria-label={label} tabIndex={0}>
        <DataTable
          resource={RESOURCE}
          bulkActionButtons={false}
          rowClick={false}
          hover={false}
          sx={CELLS}
        >
          {columns.map((column) => (
            <DataTable.Col
              key={column.label}
              label={<span>{column.label}</span>}
              align={column.isNumber ? "right" : "left"}
              render={column.render}
            />
          ))}
        </DataTable>
      </TableContainer>
    </ListContextProvider>
  );
}
