import { Table, TableBody, TableCell, TableHead, TableRow, Typography } from "@mui/material";
import { groupBy } from "es-toolkit";
import type { ReactElement } from "react";
import type { Change } from "../../server/runtime/api.ts";

function byRecord(changes: Change[]): [string, Change[]][] {
  return Object.entries(groupBy(changes, ({ resource, record_id }) => `${resource}/${record_id}`));
}

function ChangeRow({ change }: { change: Change }): ReactElement {
  const { label, before, after } = change;
  const difference = typeof before === "number" && typeof after === "number" ? after - before : 0;
  return (
    <TableRow sx={{ verticalAlign: "top" }}>
      <TableCell component="th" scope="row">
        {label}
      </TableCell>
      <TableCell sx={{ color: "text.secondary" }}>{before ?? "—"}</TableCell>
      <TableCell sx={{ fontWeight: 600 }}>
        {after ?? "—"}
        {difference !== 0 && (
          <Typography
            variant="caption"
            sx={{ ml: 1, fontWeight: 600, color: difference > 0 ? "success.main" : "error.main" }}
          >
            {difference.toLocaleString("en", { signDisplay: "always" })}
          </Typography>
        )}
      </TableCell>
    </TableRow>
  );
}

/** A preview or an audit entry: each record's values before and after. */
export function ChangesTable({ changes }: { changes: Change[] }): ReactElement {
  if (changes.length === 0) {
    return <Typography sx={{ color: "text.secondary" }}>No values change.</Typography>;
  }
  return (
    <Table
      size="small"
      aria-label="Changes"
      sx={{ tableLayout: "fixed", "& td, & th": { px: 1, whiteSpace: "pre-wrap" } }}
    >
      <TableHead>
        <TableRow>
          <TableCell>What</TableCell>
          <TableCell>Before</TableCell>
          <TableCell>After</TableCell>
        </TableRow>
      </TableHead>
      {byRecord(changes).map(([key, rows]) => (
        <TableBody key={key}>
          <TableRow sx={{ bgcolor: "action.hover" }}>
            <TableCell component="th" scope="rowgroup" colSpan={3} sx={{ fontWeight: 650 }}>
              {rows[0]?.subject}
            </TableCell>
          </TableRow>
          {rows.map((change, index) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: labels repeat, and rows never move.
            <ChangeRow key={index} change={change} />
          ))}
        </TableBody>
      ))}
    </Table>
  );
}
