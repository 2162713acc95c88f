import type { Dispatch, ReactElement } from "react";
import type { GridColumn } from "../../../server/features/events/api.ts";
import { CellInput } from "./CellInput.tsx";
import type { Edit, Edits, Line } from "./edits.ts";

interface Props {
  lines: Line[];
  columns: GridColumn[];
  edits: Edits;
  dispatch: Dispatch<Edit>;
}

/** Shows what every line has in common, and sets a column on all of them at once. */
export function FillRow({ lines, columns, edits, dispatch }: Props): ReactElement {
  function shared({ id }: GridColumn): string {
    const texts = lines.map((line) => edits.typed[line.character_id]?.[id] ?? line.cells?.[id]);
    return texts.every((text) => text === texts[0]) ? (texts[0] ?? "") : "";
  }

  function fill({ id }: GridColumn, text: string): void {
    const typed = lines.map((line) => [line.character_id, { [id]: text }]);
    dispatch({ type: "type", typed: Object.fromEntries(typed) });
  }

  return (
    <tr className="fill">
      <th scope="row">
        Set for all {lines.length}
        <small>Replaces the column below</small>
      </th>
      {columns.map((column) => (
        <td key={column.id} data-label={column.label}>
          <CellInput
            column={column}
            whose="everyone"
            value={shared(column)}
            onChange={(text) => fill(column, text)}
          />
        </td>
      ))}
      <td className="state" />
    </tr>
  );
}
