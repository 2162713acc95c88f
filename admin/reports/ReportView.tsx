import InsightsOutlined from "@mui/icons-material/InsightsOutlined";
import { Box, Button, Link } from "@mui/material";
import { type ReactElement, useState } from "react";
import type { Bar, Chart } from "../../server/features/reports/api.ts";
import type { FileFormat } from "../../server/spreadsheet/api.ts";
import { download, EmptyState, SectionCard } from "../kit/index.ts";
import { DownloadButton } from "../spreadsheet/DownloadButton.tsx";
import { ReportChart } from "./ReportChart.tsx";
import { formatFigure, ReportTable, type TableColumn } from "./ReportTable.tsx";
import { RowsDialog } from "./RowsDialog.tsx";
import type { Question } from "./use-question.ts";

interface Props {
  question: Question;
  chart: Chart;
}

function columnsOf(chart: Chart, open: (bar: Bar) => void): TableColumn<Bar>[] {
  const name = (bar: Bar): ReactElement => (
    <Link
      component="button"
      aria-haspopup="dialog"
      onClick={() => open(bar)}
      sx={{ font: "inherit", textAlign: "start" }}
    >
      {bar.label}
    </Link>
  );
  // A stack's totals come before its many parts, which run off a phone's screen.
  const { layout, series, figures } = chart;
  const ordered = layout === "stacked" ? [...figures, ...series] : [...series, ...figures];
  const measures = ordered.map(({ id, label }) => ({
    label,
    isNumber: true,
    render: (bar: Bar) => formatFigure(bar.values[id]),
  }));
  return [{ label: chart.heading, render: name }, ...measures];
}

/** A chart, and its figures as a table, from which the keyboard opens the same rows. */
export function ReportView({ question, chart }: Props): ReactElement {
  const [opened, setOpened] = useState<Bar | "all" | null>(null);
  const isEmpty = !chart.bars.some(({ values }) => chart.series.some(({ id }) => id in values));
  const save = (format: FileFormat): Promise<void> =>
    download(`${question.report}.${format}`, `/reports/chart.${format}`, question);
  const actions = (
    <Box sx={{ display: "flex", gap: 1 }}>
      <Button aria-haspopup="dialog" onClick={() => setOpened("all")}>
        All rows
      </Button>
      <DownloadButton label="Export" save={save} />
    </Box>
  );
  return (
    <SectionCard flush title={chart.title} subtitle={chart.summary} actions={actions}>
      {isEmpty ? (
        <EmptyState
          icon={InsightsOutlined}
          title="Nothing to draw"
          hint="The chart fills as people play."
        />
      ) : (
        <>
          <Box sx={{ px: { xs: 1, sm: 2.5 }, pb: 2 }}>
            <ReportChart chart={chart} onOpen={setOpened} />
          </Box>
          <ReportTable
            label={chart.title}
            columns={columnsOf(chart, setOpened)}
            rows={chart.layout === "ranking" ? chart.bars : chart.bars.toReversed()}
          />
        </>
      )}
      {opened && (
        <RowsDialog
          title={opened === "all" ? "All rows" : `${chart.heading}: ${opened.label}`}
          description={chart.title}
          question={{ ...question, bar: opened === "all" ? undefined : opened.id }}
          onClose={() => setOpened(null)}
        />
      )}
    </SectionCard>
  );
}
