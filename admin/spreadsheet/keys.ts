import type { KeyboardEvent } from "react";

export type CellElement = HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement;

export function cellOf(target: EventTarget): CellElement | undefined {
  const isCell = target instanceof HTMLElement && target.dataset.column !== undefined;
  return isCell ? (target as CellElement) : undefined;
}

/** Rows down and columns right. Within a cell's text, the arrows move the caret first. */
function stepOf({ key, shiftKey }: KeyboardEvent, cell: CellElement): [number, number] | undefined {
  const { value } = cell;
  const isList = cell instanceof HTMLSelectElement;
  const atStart = isList || cell.selectionStart === 0;
  const atEnd = isList || cell.selectionEnd === value.length;
  const oneLine = !value.includes("\n");
  if (key === "Enter" && !shiftKey) return [1, 0];
  if (shiftKey) return undefined;
  if (key === "ArrowDown" && (oneLine || atEnd)) return [1, 0];
  if (key === "ArrowUp" && (oneLine || atStart)) return [-1, 0];
  if (key === "ArrowLeft" && atStart) return [0, -1];
  return key === "ArrowRight" && atEnd ? [0, 1] : undefined;
}

/** Moves between the cells that can be typed in, as a spreadsheet does. */
export function moveByKey(event: KeyboardEvent<HTMLElement>): void {
  const cell = cellOf(event.target);
  if (!cell || event.altKey || event.nativeEvent.isComposing) return;
  const step = stepOf(event, cell);
  if (!step) return;
  event.preventDefault();
  const [down, right] = step;
  const cells = [
    ...(down
      ? event.currentTarget.querySelectorAll<CellElement>(`[data-column="${cell.dataset.column}"]`)
      : (cell.closest("tr")?.querySelectorAll<CellElement>("[data-column]") ?? [])),
  ];
  const next = cells[cells.indexOf(cell) + down + right];
  next?.focus();
  if (next && "select" in next) next.select();
}
