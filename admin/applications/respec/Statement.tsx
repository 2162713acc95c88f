import { Table, TableBody, TableCell, TableRow, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import type { Game } from "../../../server/engine/index.ts";
import type { RespecLine, RespecStatement } from "../../../server/features/applications/api.ts";
import { amountsInWords } from "../../sheet/wording.ts";
import { signedAmounts } from "./respec.ts";

function Row({ label, value }: { label: ReactNode; value: ReactNode }): ReactElement {
  return (
    <TableRow>
      <TableCell component="th" scope="row" sx={{ pl: 0 }}>
        {label}
      </TableCell>
      <TableCell align="right" sx={{ pr: 0, whiteSpace: "nowrap" }}>
        {value}
      </TableCell>
    </TableRow>
  );
}

/** From the balance of today to the one that a respec would leave. */
export function Statement({
  game,
  statement,
}: {
  game: Game;
  statement: RespecStatement;
}): ReactElement {
  const { before, after, given_back, bought } = statement;
  function rowsOf(verb: string, lines: RespecLine[]): ReactElement[] {
    return [...lines.entries()].map(([position, { summary, amounts }]) => (
      <Row
        key={position}
        label={
          <>
            <Typography variant="inherit" component="span" sx={{ color: "text.secondary" }}>
              {verb}
            </Typography>{" "}
            {summary}
          </>
        }
        value={signedAmounts(game, amounts)}
      />
    ));
  }
  return (
    <Table size="small" aria-label="Balance">
      <TableBody>
        <Row label="Now" value={amountsInWords(game, before)} />
        {rowsOf("Give back", given_back)}
        {rowsOf("Buy", bought)}
        <Row label={<b>After the respec</b>} value={<b>{amountsInWords(game, after)}</b>} />
      </TableBody>
    </Table>
  );
}
