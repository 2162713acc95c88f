import { Box, Table, TableBody, TableCell, TableHead, TableRow } from "@mui/material";
import type { ReactElement } from "react";
import { type Comparison, VERSIONS, versionsIn } from "./ComparisonChart.tsx";
import { percent } from "./comparisons.ts";

/** Shares with their confidence intervals. */
export function ComparisonTable({
  heading,
  rows,
}: {
  heading: string;
  rows: Comparison[];
}): ReactElement {
  const versions = versionsIn(rows);
  return (
    <Table size="small" aria-label={heading} sx={{ "& td, & th": { px: 1 } }}>
      <TableHead>
        <TableRow>
          <TableCell>{heading}</TableCell>
          {versions.map((version) => (
            <TableCell key={version} align="right">
              {VERSIONS[version]}
            </TableCell>
          ))}
        </TableRow>
      </TableHead>
      <TableBody>
        {rows.map((row, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: names may repeat, and rows never move
          <TableRow key={index}>
            <TableCell component="th" scope="row">
              {row.label}
            </TableCell>
            {versions.map((version) => (
              <TableCell key={version} align="right">
                <strong>{percent(row[version]?.value ?? 0)}</strong>
                <Box sx={{ color: "text.secondary", fontSize: 12, whiteSpace: "nowrap" }}>
                  {row[version]?.range?.map(percent).join(" to ")}
                </Box>
              </TableCell>
            ))}
          </TableRow>
        ))}
      </TableBody>
    </Table>
  );
}
