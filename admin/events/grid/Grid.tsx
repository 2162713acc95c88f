import { styled } from "@mui/material";
import { type ClipboardEvent, type Dispatch, type ReactElement, useState } from "react";
import { useNotify } from "react-admin";
import type { GridColumn } from "../../../server/features/events/api.ts";
import { ActionDialog } from "../../actions/index.ts";
import { messageOf } from "../../kit/index.ts";
import { isBlock } from "../../spreadsheet/copied.ts";
import { cellOf, moveByKey } from "../../spreadsheet/index.ts";
import { type Edit, type Edits, isSettled, type Line } from "./edits.ts";
import { FillRow } from "./FillRow.tsx";
import { GridRow } from "./GridRow.tsx";
import { Headings } from "./Headings.tsx";
import { hasHeadings, layBlock } from "./paste.ts";
import type { RowErrors } from "./row-errors.ts";
import { gridStyle } from "./style.ts";

const Table = styled("table")(({ theme }) => gridStyle(theme));

interface Props {
  lines: Line[];
  columns: GridColumn[];
  edits: Edits;
  errors: RowErrors;
  /** The paid rows are typed in, and not the unpaid. */
  amending?: boolean;
  dispatch: Dispatch<Edit>;
  /** A pasted table that has its own headings. */
  onTable?: (text: string) => void;
}

export function Grid(props: Props): ReactElement {
  const { lines, columns, edits, errors, amending = false, dispatch } = props;
  const notify = useNotify();
  const [reversing, setReversing] = useState<Line | null>(null);

  function isEditable(line: Line): boolean {
    if (!amending) return !isSettled(line);
    return !line.barred && (line.status === "paid" || line.character_id in edits.typed);
  }
  const editable = lines.filter(isEditable);

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData.getData("text/plain");
    const cell = cellOf(event.target);
    if (!cell || !isBlock(text)) return;
    event.preventDefault();
    if (props.onTable && hasHeadings(text)) {
      props.onTable(text);
      return;
    }
    const row = lines.findIndex((line) => line.character_id === cell.dataset.character);
    const column = columns.findIndex(({ id }) => id === cell.dataset.column);
    try {
      // Every row on screen takes its own value, so that a locked one shifts nobody else's.
      const typed = layBlock(text, lines.slice(Math.max(row, 0)), columns.slice(column));
      const locked = lines.filter((line) => line.character_id in typed && !isEditable(line));
      for (const { character_id } of locked) delete typed[character_id];
      dispatch({ type: "type", typed });
      if (locked.length === 0) return;
      const names = locked.map((line) => line.character_name).join(", ");
      notify(`Pasted, except for ${names}, whose cells cannot be typed in.`, { type: "warning" });
    } catch (error) {
      notify(messageOf(error), { type: "error" });
    }
  }

  return (
    <>
      <Table aria-label="Outcomes" onKeyDown={moveByKey} onPaste={paste}>
        <Headings columns={columns} />
        <tbody>
          {editable.length > 1 && columns.length > 0 && (
            <FillRow lines={editable} columns={columns} edits={edits} dispatch={dispatch} />
          )}
          {lines.map((line) => (
            <GridRow
              key={line.character_id}
              line={line}
              columns={columns}
              typed={edits.typed[line.character_id]}
              errors={errors[line.character_id]}
              editable={isEditable(line)}
              amending={amending}
              dispatch={dispatch}
              onReverse={setReversing}
            />
          ))}
        </tbody>
      </Table>
      {reversing?.id && (
        <ActionDialog
          resource="event_outcomes"
          name="reverse"
          subject={reversing.character_name}
          record={{ id: reversing.id, version: reversing.version, actions: [] }}
          onClose={() => setReversing(null)}
        />
      )}
    </>
  );
}
