import {
  Checkbox,
  Table,
  TableBody,
  TableCell,
  TableContainer,
  TableHead,
  TableRow,
  TableSortLabel,
} from "@mui/material";
import type { ReactElement } from "react";
import { type RaRecord, useListContext } from "react-admin";
import type { Column, RowsProps } from "./columns.ts";
import { openRow, RowCheckbox, RowTitle } from "./row-parts.tsx";

function Heading<Row>({ column }: { column: Column<Row> }): ReactElement {
  const { sort, setSort } = useListContext();
  const { label, align, sort: field } = column;
  if (!label) return <TableCell component="td" />;
  if (!field) return <TableCell align={align}>{label}</TableCell>;
  const active = sort.field === field;
  const direction = active && sort.order === "DESC" ? "desc" : "asc";
  const order = active && direction === "asc" ? "DESC" : "ASC";
  return (
    <TableCell align={align} sortDirection={active && direction}>
      <TableSortLabel
        active={active}
        direction={direction}
        onClick={() => setSort({ field, order })}
      >
        {label}
      </TableSortLabel>
    </TableCell>
  );
}

export function RowTable<Row extends RaRecord>(props: RowsProps<Row>): ReactElement {
  const { rows, columns, selectable, currentId } = props;
  const { selectedIds, onSelect } = useListContext();
  const allSelected = rows.every(({ id }) => selectedIds.includes(id));
  const opens = Boolean(props.rowLink ?? props.onOpen);
  return (
    <TableContainer>
      <Table sx={{ "& td, & th": { py: 1.25 }, "& tbody tr:last-child td": { border: 0 } }}>
        <TableHead>
          <TableRow>
            {selectable && (
              <TableCell padding="checkbox">
                <Checkbox
                  size="small"
                  checked={allSelected}
                  onChange={() => onSelect(allSelected ? [] : rows.map(({ id }) => id))}
                  slotProps={{ input: { "aria-label": "Select this page" } }}
                />
              </TableCell>
            )}
            {columns.map((column) => (
              <Heading key={column.label} column={column} />
            ))}
          </TableRow>
        </TableHead>
        <TableBody>
          {rows.map((row, index) => (
            <TableRow
              key={row.id}
              hover={opens}
              selected={row.id === currentId}
              onClick={openRow}
              sx={{ cursor: opens ? "pointer" : undefined }}
            >
              {selectable && (
                <TableCell padding="checkbox">
                  <RowCheckbox row={row} position={index + 1} />
                </TableCell>
              )}
              {columns.map((column, position) => (
                <TableCell key={column.label} align={column.label ? column.align : "right"}>
                  {position === 0 ? <RowTitle {...props} row={row} /> : column.render(row)}
                </TableCell>
              ))}
            </TableRow>
          ))}
        </TableBody>
      </Table>
    </TableContainer>
  );
}
