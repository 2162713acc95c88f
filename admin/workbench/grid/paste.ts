import { fold } from "../../../server/engine/fold.ts";
import type { Grid } from "../../../server/features/workbench/api.ts";
import type { ActionInput } from "../../actions/index.ts";

export type TypedRow = ActionInput<"rule_drafts", "set_cells">["rows"][number];

/** Cells with their headings say themselves where they belong. */
export function hasHeadings([first = []]: string[][], { columns }: Grid): boolean {
  const known = first.filter((cell) => columns.some(({ label }) => fold(label) === fold(cell)));
  return known.length > 1 || fold(known[0] ?? "") === fold(columns[0]?.label ?? "");
}

/** Lays copied cells over the grid from the cursor on. Those past its last row are new rows. */
export function layBlock(
  block: string[][],
  grid: Grid,
  rowId: string,
  columnId: string,
): TypedRow[] {
  const top = grid.rows.findIndex(({ id }) => id === rowId);
  const rows = top < 0 ? [] : grid.rows.slice(top);
  const columns = grid.columns.slice(grid.columns.findIndex(({ id }) => id === columnId));
  return block.flatMap((texts, index): TypedRow[] => {
    if (texts.slice(columns.length).some((text) => text.trim() !== "")) {
      throw new Error(`Row ${index + 1} has more cells than fit from here, so nothing was pasted.`);
    }
    const row = rows[index];
    if (!row && texts.every((text) => text.trim() === "")) return [];
    const cells = columns.slice(0, texts.length).map(({ id }, position) => [id, texts[position]]);
    return [{ id: row?.id, cells: Object.fromEntries(cells), previous: row?.cells }];
  });
}
