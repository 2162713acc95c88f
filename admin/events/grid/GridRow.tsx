import { type Dispatch, memo, type ReactElement } from "react";
import type { GridColumn } from "../../../server/features/events/api.ts";
import { OutcomeChip } from "../chips.tsx";
import { CellInput } from "./CellInput.tsx";
import { type Cells, type Edit, isSettled, type Line } from "./edits.ts";

interface Props {
  line: Line;
  columns: GridColumn[];
  typed: Cells | undefined;
  errors: Cells | undefined;
  editable: boolean;
  amending: boolean;
  dispatch: Dispatch<Edit>;
  onReverse: (line: Line) => void;
}

function commandOf(props: Props): { label: string; run: () => void } | undefined {
  const { line, dispatch } = props;
  const id = line.character_id;
  if (!isSettled(line)) return { label: "Remove", run: () => dispatch({ type: "remove", id }) };
  if (props.typed) return { label: "Undo", run: () => dispatch({ type: "restore", id }) };
  if (line.barred) return undefined;
  if (line.status === "paid" && !props.amending) {
    return { label: "Reverse", run: () => props.onReverse(line) };
  }
  if (line.status !== "reversed" || !props.amending) return undefined;
  return { label: "Pay again", run: () => dispatch({ type: "type", typed: { [id]: {} } }) };
}

function Row(props: Props): ReactElement {
  const { line, columns, typed, errors, editable, dispatch } = props;
  const { character_id: id, character_name: name, character_status: standing } = line;
  const command = commandOf(props);
  const remarks = [line.barred ? "Your own" : line.owner_name, standing !== "active" && standing];
  return (
    <>
      <tr className={line.status}>
        <th scope="row">
          <a href={`#/characters/${id}/show`} tabIndex={-1}>
            {name}
          </a>
          <small>{remarks.filter(Boolean).join(" · ")}</small>
        </th>
        {columns.map((column) => {
          const text = typed?.[column.id] ?? line.cells?.[column.id] ?? "";
          return (
            <td
              key={column.id}
              data-label={column.label}
              className={editable || text ? "" : "empty"}
            >
              {editable ? (
                <CellInput
                  column={column}
                  whose={name}
                  characterId={id}
                  value={text}
                  unsaved={typed?.[column.id] !== undefined}
                  invalid={errors?.[column.id] !== undefined}
                  onChange={(next) =>
                    dispatch({ type: "type", typed: { [id]: { [column.id]: next } } })
                  }
                />
              ) : (
                <span className="text">{text}</span>
              )}
            </td>
          );
        })}
        <td className="state">
          <div>
            <OutcomeChip status={line.status} amended={line.amended} />
            {command && (
              <button type="button" aria-label={`${command.label}: ${name}`} onClick={command.run}>
                {command.label}
              </button>
            )}
          </div>
        </td>
      </tr>
      {errors && (
        <tr className="complaint">
          <td colSpan={columns.length + 2}>{Object.values(errors).join(" ")}</td>
        </tr>
      )}
    </>
  );
}

/** A keystroke redraws its own row alone. */
export const GridRow = memo(Row);
