import { alpha, Box, Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import {
  type Field,
  type Game,
  member,
  type RuleRow,
  rowLabel,
  rowsOf,
  type Value,
} from "../../server/engine/index.ts";

interface Props {
  game: Game;
  field: Extract<Field, { type: "map" }>;
  value: Value;
  /** Draws one row's value. */
  children: (value: Value, label: string) => ReactNode;
}

function columns(min: number): object {
  return {
    display: "grid",
    gridTemplateColumns: `repeat(auto-fit, minmax(min(${min}px, 100%), 1fr))`,
  };
}

function groupsOf(
  game: Game,
  { table, group_by: by }: Props["field"],
  rows: RuleRow[],
): [string, RuleRow[]][] {
  if (!by) return [["", rows]];
  const column = game.tables.find(({ id }) => id === table)?.columns?.[by];
  const headingOf = (row: RuleRow): string => {
    const group = String(row[by] ?? "");
    return column?.type === "choice" ? rowLabel(game, column.table, group) : group;
  };
  const headings = [...new Set(rows.map(headingOf))];
  return headings.map((heading) => [heading, rows.filter((row) => headingOf(row) === heading)]);
}

export function StatTile({
  row,
  value,
}: {
  row: Pick<RuleRow, "label" | "description">;
  value: Value;
}): ReactElement {
  return (
    <Box
      title={row.description}
      sx={{
        py: 1,
        textAlign: "center",
        border: 1,
        borderRadius: 1.25,
        borderColor: ({ palette }) => alpha(palette.primary.main, 0.35),
        bgcolor: ({ palette }) => alpha(palette.primary.main, 0.06),
      }}
    >
      <Typography
        variant="caption"
        component="div"
        sx={{ fontWeight: 650, color: "text.secondary" }}
      >
        {row.label}
      </Typography>
      <Typography sx={{ fontSize: "1.6rem", fontWeight: 700, lineHeight: 1.2 }}>
        {String(value ?? "—")}
      </Typography>
    </Box>
  );
}

export const STAT_BLOCK = { ...columns(56), gap: 1, "@media (max-width: 500px)": columns(88) };

const LINE = {
  display: "flex",
  alignItems: "center",
  justifyContent: "space-between",
  gap: 1,
  minHeight: 30,
  borderBottom: "1px dotted",
  borderColor: "divider",
};

/** Plain numbers as a stat block, and anything else as lines, grouped as the field says. */
export function MapView({ game, field, value, children }: Props): ReactElement {
  const entryOf = (row: RuleRow): Value => member(value, row.id) ?? (field.of.default as Value);
  const rows = rowsOf(game, field.table).filter((row) => !row.retired || member(value, row.id));
  const isStatBlock = field.of.type === "number" && !field.of.display;
  return (
    <Box sx={{ ...columns(190), columnGap: 4, rowGap: 2 }}>
      {groupsOf(game, field, rows).map(([heading, group]) => (
        <div key={heading}>
          {heading && (
            <Typography variant="subtitle2" sx={{ mb: 0.5, color: "secondary.main" }}>
              {heading}
            </Typography>
          )}
          <Box sx={isStatBlock ? STAT_BLOCK : { ...columns(200), columnGap: 4 }}>
            {group.map((row) =>
              isStatBlock ? (
                <StatTile key={row.id} row={row} value={entryOf(row)} />
              ) : (
                <Box key={row.id} title={row.description} sx={LINE}>
                  <Typography
                    variant="body2"
                    sx={{ color: entryOf(row) ? undefined : "text.secondary" }}
                  >
                    {row.label}
                  </Typography>
                  {children(entryOf(row), row.label)}
                </Box>
              ),
            )}
          </Box>
        </div>
      ))}
    </Box>
  );
}
