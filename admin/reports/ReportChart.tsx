import { Box, useMediaQuery, useTheme } from "@mui/material";
import type { ReactElement } from "react";
import {
  BarChart,
  Bar as Bars,
  CartesianGrid,
  Legend,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import type { Bar, Chart } from "../../server/features/reports/api.ts";
import { formatFigure } from "./ReportTable.tsx";

/** Each stands out from both the light and the dark paper, and from its neighbours. */
const COLOURS = [
  "#1a948a",
  "#c4841a",
  "#5b84d6",
  "#d0608f",
  "#6f9a2e",
  "#9672d1",
  "#d2653c",
  "#7d8b99",
];

const RANKED_BAR = 30;
const DAY = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });
const COMPACT = new Intl.NumberFormat(undefined, { notation: "compact", maximumFractionDigits: 1 });

function shortened(label: string, most: number): string {
  const letters = [...label];
  return letters.length > most ? `${letters.slice(0, most - 1).join("")}…` : label;
}

interface Props {
  chart: Chart;
  onOpen: (bar: Bar) => void;
}

export function ReportChart({
  chart: { title, layout, series, bars },
  onOpen,
}: Props): ReactElement {
  const { palette } = useTheme();
  const phone = useMediaQuery((theme) => theme.breakpoints.down("sm"));
  const isRanking = layout === "ranking";
  const labelOf = (id: unknown): string => bars.find((bar) => bar.id === id)?.label ?? "";
  const tickOf = (id: string): string =>
    isRanking ? shortened(labelOf(id), phone ? 18 : 30) : DAY.format(new Date(id));

  const axis = {
    tick: { fill: palette.text.secondary, fontSize: 12 },
    stroke: palette.divider,
    tickLine: false,
  };
  const names = { ...axis, type: "category", dataKey: "id", tickFormatter: tickOf } as const;
  const figures = {
    ...axis,
    type: "number",
    allowDecimals: layout === "side_by_side",
    tickFormatter: (value: number) => COMPACT.format(value),
  } as const;
  const namesWidth = phone ? 130 : 210;

  return (
    <Box
      role="img"
      aria-label={`${title}, as a chart. The table below holds its figures.`}
      sx={{
        fontSize: 13,
        "& .recharts-rectangle": { cursor: "pointer" },
        "& *:focus": { outline: "none" },
      }}
    >
      <BarChart
        responsive
        accessibilityLayer={false}
        data={bars}
        layout={isRanking ? "vertical" : "horizontal"}
        stackOffset="sign"
        margin={{ top: 4, right: 16 }}
        style={{ width: "100%", height: isRanking ? 40 + bars.length * RANKED_BAR : 340 }}
      >
        <CartesianGrid stroke={palette.divider} horizontal={!isRanking} vertical={isRanking} />
        <XAxis {...(isRanking ? figures : names)} minTickGap={16} />
        <YAxis
          {...(isRanking
            ? { ...names, interval: 0, width: namesWidth }
            : { ...figures, width: 44 })}
        />
        <ReferenceLine {...(isRanking ? { x: 0 } : { y: 0 })} stroke={palette.text.secondary} />
        <Tooltip
          cursor={{ fill: palette.action.hover }}
          formatter={(value) => formatFigure(Number(value))}
          labelFormatter={labelOf}
          itemStyle={{ color: palette.text.primary }}
          contentStyle={{
            background: palette.background.paper,
            borderColor: palette.divider,
            borderRadius: 8,
          }}
        />
        {!isRanking && <Legend itemSorter={null} labelStyle={{ color: palette.text.primary }} />}
        {series.map(({ id, label }, index) => (
          <Bars
            key={id}
            name={label}
            dataKey={(bar: Bar) => bar.values[id] ?? null}
            stackId={layout === "stacked" ? "all" : undefined}
            fill={COLOURS[index % COLOURS.length]}
            // A short bar is hard to hit, so the room around it opens it too.
            background={{ fill: "transparent" }}
            maxBarSize={isRanking ? 18 : 44}
            isAnimationActive={false}
            onClick={({ payload }) => onOpen(payload)}
          />
        ))}
      </BarChart>
    </Box>
  );
}
