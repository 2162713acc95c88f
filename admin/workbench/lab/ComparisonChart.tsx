import { Box, useTheme } from "@mui/material";
import type { ReactElement } from "react";
import {
  Bar,
  BarChart,
  CartesianGrid,
  ErrorBar,
  LabelList,
  Legend,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";

export const VERSIONS = { live: "Live", draft: "Draft" } as const;
export type Version = keyof typeof VERSIONS;

export interface Measure {
  value: number;
  /** A confidence interval. */
  range?: [low: number, high: number];
}

export interface Comparison extends Partial<Record<Version, Measure>> {
  label: string;
}

interface Props {
  rows: Comparison[];
  format: (value: number) => string;
  /** Columns, for a distribution. Otherwise the bars lie down, each with its figure. */
  upright?: boolean;
}

const BAR = 16;
/** On white, the theme's second colour is too dark to tell from its first. */
const AMBER = "#c4841a";

export function versionsIn(rows: Comparison[]): Version[] {
  return (["live", "draft"] as const).filter((version) => rows.some((row) => row[version]));
}

export function ComparisonChart({ rows, format, upright }: Props): ReactElement {
  const { palette } = useTheme();
  const versions = versionsIn(rows);
  const colours = {
    live: palette.primary.main,
    draft: palette.mode === "dark" ? palette.secondary.main : AMBER,
  };
  const axis = {
    tick: { fill: palette.text.secondary, fontSize: 12 },
    stroke: palette.divider,
    tickLine: false,
  };
  const labels = { ...axis, type: "category", dataKey: "label" } as const;
  const figures = { ...axis, type: "number", tickFormatter: format } as const;
  const hasRanges = rows.some(({ live, draft }) => (live ?? draft)?.range);
  const height = upright ? 240 : 70 + rows.length * (versions.length * (BAR + 2) + 18);
  const summary = rows.map((row) => {
    const values = versions.map(
      (version) => `${VERSIONS[version]} ${format(row[version]?.value ?? 0)}`,
    );
    return `${row.label}: ${values.join(", ")}.`;
  });

  return (
    <Box role="img" aria-label={summary.join(" ")} sx={{ fontSize: 13 }}>
      <BarChart
        responsive
        accessibilityLayer={false}
        data={rows}
        layout={upright ? "horizontal" : "vertical"}
        barGap={2}
        margin={{ top: 4, right: upright || hasRanges ? 16 : 52 }}
        style={{ width: "100%", height }}
      >
        <CartesianGrid stroke={palette.divider} horizontal={Boolean(upright)} vertical={!upright} />
        <XAxis {...(upright ? labels : figures)} />
        <YAxis {...(upright ? figures : labels)} width={upright ? 48 : 116} />
        <Tooltip
          cursor={{ fill: palette.action.hover }}
          formatter={(value) => format(Number(value))}
          itemStyle={{ color: palette.text.primary }}
          contentStyle={{
            background: palette.background.paper,
            borderColor: palette.divider,
            borderRadius: 8,
          }}
        />
        {versions.length > 1 && (
          <Legend itemSorter={null} labelStyle={{ color: palette.text.primary }} />
        )}
        {versions.map((version) => (
          <Bar
            key={version}
            name={VERSIONS[version]}
            dataKey={(row: Comparison) => row[version]?.value ?? 0}
            fill={colours[version]}
            maxBarSize={BAR}
            radius={2}
            isAnimationActive={false}
          >
            {hasRanges && (
              <ErrorBar
                dataKey={(row: Comparison) => reachOf(row[version])}
                stroke={palette.text.primary}
                width={4}
              />
            )}
            {!upright && !hasRanges && (
              <LabelList
                position="right"
                fill={palette.text.primary}
                fontSize={12}
                formatter={(value) => format(Number(value))}
              />
            )}
          </Bar>
        ))}
      </BarChart>
    </Box>
  );
}

/** Recharts takes an interval as its distances from the value. */
function reachOf({ value, range: [low, high] = [value, value] }: Measure = { value: 0 }): number[] {
  return [value - low, high - value];
}
