import { Box, Link, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { Link as RouterLink } from "react-router-dom";
import type { ReportColumn, ReportRow, ReportRows } from "../../server/features/reports/api.ts";
import type { FileFormat } from "../../server/spreadsheet/api.ts";
import type { GetParams } from "../client/calls.ts";
import { download, formatDateTime, Loaded, Modal, useApi } from "../kit/index.ts";
import { DownloadButton } from "../spreadsheet/DownloadButton.tsx";
import { formatFigure, ReportTable, type TableColumn } from "./ReportTable.tsx";

interface Props {
  title: string;
  description: string;
  question: GetParams<"/reports/rows">;
  onClose: () => void;
}

/** The first cell leads to the row's record. */
function cellOf({ link, cells }: ReportRow, { kind }: ReportColumn, index: number): ReactNode {
  const cell = cells[index] ?? "";
  if (index === 0) {
    return (
      <Link component={RouterLink} to={link}>
        {cell}
      </Link>
    );
  }
  if (typeof cell === "number") return formatFigure(cell);
  if (kind !== "time") return cell;
  return (
    <time dateTime={cell} style={{ whiteSpace: "nowrap" }}>
      {formatDateTime(cell)}
    </time>
  );
}

function columnsOf({ columns }: ReportRows): TableColumn<ReportRow>[] {
  return columns.map((column, index) => ({
    label: column.label,
    isNumber: column.kind === "number",
    render: (row) => cellOf(row, column, index),
  }));
}

function countOf({ rows, more }: ReportRows): string {
  if (more) return `The first ${rows.length} rows. The export holds them all.`;
  return rows.length === 1 ? "1 row" : `${rows.length} rows`;
}

export function RowsDialog({ title, description, question, onClose }: Props): ReactElement {
  const found = useApi("/reports/rows", question, { refetchOnWindowFocus: false });
  const save = (format: FileFormat): Promise<void> =>
    download(`${question.report}-rows.${format}`, `/reports/rows.${format}`, question);
  return (
    <Modal title={title} description={description} width="md" onClose={onClose}>
      <Loaded query={found}>
        {(answer) => (
          <>
            <Box
              sx={{
                display: "flex",
                alignItems: "center",
                justifyContent: "space-between",
                gap: 1,
              }}
            >
              <Typography variant="body2">{countOf(answer)}</Typography>
              <DownloadButton label="Export" save={save} />
            </Box>
            {answer.rows.length > 0 && (
              <ReportTable label={title} columns={columnsOf(answer)} rows={answer.rows} />
            )}
          </>
        )}
      </Loaded>
    </Modal>
  );
}
