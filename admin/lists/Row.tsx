import { Checkbox, TableCell, TableRow } from "@mui/material";
import type { MouseEvent, ReactElement, ReactNode } from "react";
import {
  type RaRecord,
  useDataTableCallbacksContext,
  useDataTableConfigContext,
  useDataTableSelectedIdsContext,
  useRecordContext,
} from "react-admin";

/** A click on a row, other than on one of its controls, is a click on its title. */
function openRow({ target, currentTarget }: MouseEvent<HTMLElement>): void {
  if (!(target instanceof Element) || !currentTarget.contains(target)) return;
  if (target.closest("a, button, input, label")) return;
  currentTarget.querySelector<HTMLElement>("[data-row-title]")?.click();
}

/** react-admin's own row would also open at a click in one of its dialogs, and names no checkbox. */
export function Row({ children }: { children?: ReactNode }): ReactElement {
  const { id, name = "this row" } = useRecordContext() as RaRecord;
  const { hasBulkActions } = useDataTableConfigContext();
  const { handleToggleItem } = useDataTableCallbacksContext();
  const isSelected = useDataTableSelectedIdsContext()?.includes(id) ?? false;
  return (
    <TableRow hover onClick={openRow}>
      {hasBulkActions && (
        <TableCell padding="checkbox">
          <Checkbox
            checked={isSelected}
            slotProps={{
              input: {
                "aria-label": `Select ${name}`,
                onClick: (event) => handleToggleItem?.(id, event),
              },
            }}
          />
        </TableCell>
      )}
      {children}
    </TableRow>
  );
}
