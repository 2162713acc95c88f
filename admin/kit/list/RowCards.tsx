import { Box } from "@mui/material";
import { Fragment, type ReactElement } from "react";
import type { RaRecord } from "react-admin";
import { Facts } from "../Facts.tsx";
import type { RowsProps } from "./columns.ts";
import { openRow, RowCheckbox, RowTitle } from "./row-parts.tsx";

export function RowCards<Row extends RaRecord>(props: RowsProps<Row>): ReactElement {
  const others = props.columns.slice(1).filter(({ phone }) => phone !== "hidden");
  const badges = others.filter(({ phone }) => phone === "badge");
  const facts = others.filter(({ label, phone }) => label && !phone);
  const buttons = others.find(({ label, phone }) => !label && !phone);
  return (
    <Box component="ul" sx={{ m: 0, p: 0, listStyle: "none" }}>
      {props.rows.map((row, index) => (
        <Box
          component="li"
          key={row.id}
          onClick={openRow}
          sx={{
            display: "grid",
            gridTemplateColumns: "minmax(0, 1fr)",
            gap: 1,
            p: 2,
            typography: "body2",
            bgcolor: row.id === props.currentId ? "action.selected" : undefined,
            "&:not(:first-of-type)": { borderTop: 1, borderColor: "divider" },
          }}
        >
          <Box sx={{ display: "flex", alignItems: "center", gap: 1 }}>
            {props.selectable && <RowCheckbox row={row} position={index + 1} />}
            <Box sx={{ flex: 1, minWidth: 0, typography: "subtitle1", lineHeight: 1.35 }}>
              <RowTitle {...props} row={row} />
            </Box>
            {badges.map(({ label, render }) => (
              <Fragment key={label}>{render(row)}</Fragment>
            ))}
          </Box>
          {facts.length > 0 && (
            <Facts
              facts={Object.fromEntries(facts.map(({ label, render }) => [label, render(row)]))}
            />
          )}
          {buttons?.render(row)}
        </Box>
      ))}
    </Box>
  );
}
