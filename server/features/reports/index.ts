import { mapValues } from "es-toolkit";
import Type, { type Static } from "typebox";
import { findGame } from "../../engine/index.ts";
import {
  type Context,
  choice,
  defineQuery,
  type ExportedTable,
  type Feature,
  invalid,
  line,
  Reply,
} from "../../runtime/index.ts";
import { type FileFormat, XLSX_TYPE } from "../../spreadsheet/api.ts";
import { tableFile } from "../../spreadsheet/index.ts";
import {
  type Chart,
  MAX_WEEKS,
  REPORTS,
  type ReportId,
  type ReportRow,
  type ReportRows,
  ROWS_SHOWN,
  USUAL_WEEKS,
} from "./api.ts";
import { currencies } from "./currencies.ts";
import { chartTable, rowsTable } from "./download.ts";
import { purchases } from "./purchases.ts";
import { quiet } from "./quiet.ts";
import type { Report, ReportRequest, Rows } from "./report.ts";
import { reviews } from "./reviews.ts";
import { standing } from "./standing.ts";
import { weeksUntil } from "./weeks.ts";

const MAKERS: Record<ReportId, Report> = { currencies, standing, quiet, purchases, reviews };

const ChartInput = Type.Object({
  report: choice(
    "Report",
    mapValues(REPORTS, ({ label }) => label),
  ),
  game: line("Game, or kind of group"),
  currency: Type.Optional(line("Currency")),
  weeks: Type.Optional(Type.Integer({ title: "Weeks", minimum: 1, maximum: MAX_WEEKS })),
  until: Type.Optional(
    Type.String({ title: "A day in the last week", pattern: "^[12]\\d{3}-\\d\\d-\\d\\d$" }),
  ),
});

const RowsInput = Type.Object({
  ...ChartInput.properties,
  bar: Type.Optional(Type.String({ title: "The id of a bar", maxLength: 1000 })),
});

type Asking = Context & { input: Static<typeof RowsInput> };

function questionOf(context: Asking): ReportRequest {
  const { currency, weeks = USUAL_WEEKS, until = context.now } = context.input;
  const game = findGame(context.rules, context.input.game);
  if (!game) throw invalid({ game: "There is no such game." });
  return { ...context, game, currency, weeks: weeksUntil(game, until, weeks) };
}

function chartOf(context: Asking): Promise<Chart> {
  return MAKERS[context.input.report].chart(questionOf(context));
}

function rowsOf(context: Asking): Promise<Rows> {
  return MAKERS[context.input.report].rows(questionOf(context), context.input.bar);
}

async function firstRows({ columns, rows }: Rows): Promise<ReportRows> {
  const shown: ReportRow[] = [];
  for await (const row of rows) {
    if (shown.length === ROWS_SHOWN) return { columns, rows: shown, more: true };
    shown.push(row);
  }
  return { columns, rows: shown, more: false };
}

/** Totals span every player's history, which exists only for staff. */
const permission = "staff.view";

function downloadsAs<Format extends FileFormat>(format: Format) {
  const produces = format === "csv" ? "text/csv" : XLSX_TYPE;
  const reply = async (name: string, table: ExportedTable): Promise<Reply> =>
    new Reply({ download: await tableFile(name, table, format) });
  return [
    defineQuery({
      path: `/reports/chart.${format}` as const,
      summary: "A report's figures, as a spreadsheet",
      permission,
      input: ChartInput,
      produces,
      run: async (context) => reply(context.input.report, chartTable(await chartOf(context))),
    }),
    defineQuery({
      path: `/reports/rows.${format}` as const,
      summary: "All the rows behind a report or one of its bars, as a spreadsheet",
      permission,
      input: RowsInput,
      produces,
      run: async (context) =>
        reply(`${context.input.report}-rows`, rowsTable(await rowsOf(context))),
    }),
  ];
}

export const reportsFeature = {
  queries: [
    defineQuery({
      path: "/reports/chart",
      summary: "A report's figures",
      permission,
      input: ChartInput,
      run: chartOf,
    }),
    defineQuery({
      path: "/reports/rows",
      summary: "The first rows behind a report, or behind one of its bars",
      permission,
      input: RowsInput,
      run: async (context) => firstRows(await rowsOf(context)),
    }),
    ...downloadsAs("csv"),
    ...downloadsAs("xlsx"),
  ],
} satisfies Feature;
