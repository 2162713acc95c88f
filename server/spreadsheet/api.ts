export const XLSX_TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet";

export type FileFormat = "csv" | "xlsx";

/** What staff decided about the parts of a file that an import could not take. */
export interface TableChoices {
  /** By the column's number, from 1: the heading to read it under, or "" to leave it out. */
  columns?: Record<string, string>;
  skip_rows?: number[];
}

/** A column whose heading is unknown, repeated or missing. */
export interface StrayColumn {
  number: number;
  heading: string;
}

/** The member `table` of a refused file: what there is to choose from. */
export interface TableReport {
  stray_columns: StrayColumn[];
  /** The headings that the file does not use yet. */
  free_headings: { id: string; label: string }[];
  /** The rows under the header that have a fault. */
  bad_rows: number[];
}
