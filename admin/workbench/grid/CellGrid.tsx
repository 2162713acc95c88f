import { Box, styled } from "@mui/material";
import { type KeyboardEvent, type ReactElement, type ReactNode, useEffect, useRef } from "react";
import type { Grid, GridColumn, GridRow } from "../../../server/features/workbench/api.ts";
import { isBlock } from "../../spreadsheet/copied.ts";
import { cellOf, moveByKey } from "../../spreadsheet/index.ts";
import { useEdit, useEditing } from "../editor/editing.tsx";
import { Cell } from "./Cell.tsx";
import { gridStyle } from "./style.ts";

interface Props {
  path: string;
  grid: Grid;
  /** By column. Those of the row as a whole stand under its name. */
  problemsOf: (row: GridRow) => Record<string, string>;
  rowMenu: (row: GridRow) => ReactNode;
  columnMenu: (column: GridColumn) => ReactNode;
  onPaste: (text: string, rowId: string, columnId: string) => void;
}

const Table = styled("table")(({ theme }) => gridStyle(theme));

export function CellGrid({
  path,
  grid,
  problemsOf,
  rowMenu,
  columnMenu,
  onPaste,
}: Props): ReactElement {
  const { undo } = useEditing();
  const setCells = useEdit("set_cells");
  const table = useRef<HTMLTableElement>(null);
  const [first, ...others] = grid.columns as [GridColumn, ...GridColumn[]];

  // A list that has the focus is sent no paste, but the page is.
  useEffect(() => {
    function paste(event: ClipboardEvent): void {
      const cell = document.activeElement && cellOf(document.activeElement);
      const text = event.clipboardData?.getData("text/plain") ?? "";
      if (!cell || !table.current?.contains(cell)) return;
      const isOwn = cell instanceof HTMLTextAreaElement ? !text.includes("\t") : !isBlock(text);
      if (isOwn && !(cell instanceof HTMLSelectElement)) return;
      event.preventDefault();
      onPaste(text, cell.dataset.row ?? "", cell.dataset.column ?? "");
    }
    document.addEventListener("paste", paste);
    return () => document.removeEventListener("paste", paste);
  }, [onPaste]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const isUndo = event.key === "z" && (event.ctrlKey || event.metaKey) && cellOf(event.target);
    if (isUndo) {
      event.preventDefault();
      undo?.();
    } else moveByKey(event);
  }
  function cell(
    { id, cells }: GridRow,
    column: GridColumn,
    problem: string | undefined,
  ): ReactElement {
    const save = (text: string, seen: string): Promise<void> =>
      setCells({
        path,
        rows: [{ id, cells: { [column.id]: text }, previous: { [column.id]: seen } }],
      });
    return (
      <Cell
        column={column}
        rowId={id}
        name={cells.label || id}
        text={cells[column.id] ?? ""}
        problem={problem}
        save={save}
      />
    );
  }

  return (
    <Box sx={{ overflow: "auto", maxHeight: "68vh" }}>
      <Table ref={table} aria-label={grid.label} onKeyDown={onKeyDown}>
        <thead>
          <tr>
            {grid.columns.map((column) => (
              <th key={column.id} scope="col" title={column.description}>
                <div>
                  {column.label} {columnMenu(column)}
                </div>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {grid.rows.map((row) => {
            const problems = problemsOf(row);
            return (
              <tr key={row.id} className={row.cells.retired ? "retired" : undefined}>
                <th scope="row">
                  <div>
                    <Box sx={{ flex: 1 }}>{cell(row, first, problems[first.id])}</Box>
                    {rowMenu(row)}
                  </div>
                </th>
                {others.map((column) => (
                  <td key={column.id}>{cell(row, column, problems[column.id])}</td>
                ))}
              </tr>
            );
          })}
          <tr>
            <th scope="row">
              <Cell
                column={first}
                rowId=""
                name="New row"
                text=""
                placeholder="Type or paste new rows"
                save={(label) => setCells({ path, rows: [{ cells: { label } }] })}
              />
            </th>
            <td colSpan={others.length} />
          </tr>
        </tbody>
      </Table>
    </Box>
  );
}
