export { Column, type ColumnProps } from "./Column.tsx";
export { ExportMenu } from "./ExportMenu.tsx";
export { choicesFrom, DayFilter, RecordFilter } from "./filters.tsx";
export { ListFrame } from "./ListFrame.tsx";
export { Table } from "./Table.tsx";
