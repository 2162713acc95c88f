import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import {
  describeValue,
  type Field,
  type Game,
  member,
  rowsOf,
  type Value,
} from "../../server/engine/index.ts";
import { Gauge } from "./Gauge.tsx";

/** Past this, a plain track is easier to read as a gauge. */
const MOST_BOXES = 12;
/** The rules set no upper bound on a size, and a page has one. */
const MOST_MARKED_BOXES = 100;

interface Props {
  game: Game;
  label: string;
  field: Extract<Field, { type: "track" }>;
  value: Value;
  size: number;
}

/** The worst marks first, as they are written on paper. */
function symbolsOf(game: Game, marks: string, value: Value): string[] {
  return rowsOf(game, marks)
    .toReversed()
    .flatMap((row) => Array<string>(Number(member(value, row.id) ?? 0)).fill(String(row.symbol)));
}

const BOX = {
  display: "grid",
  placeItems: "center",
  width: 20,
  height: 20,
  border: 1.5,
  borderRadius: "4px",
  borderColor: "text.secondary",
  fontSize: 14,
  fontWeight: 800,
  lineHeight: 1,
  color: "error.main",
  "&:nth-of-type(5n)": { mr: 0.75 },
};
const FILLED = { bgcolor: "primary.main", borderColor: "primary.main" };

/** A track as boxes with their marks, or as a gauge if it is long. */
export function TrackView({ game, label, field, value, size }: Props): ReactElement {
  const count = typeof value === "number" ? value : 0;
  if (!field.marks && size > MOST_BOXES) return <Gauge label={label} value={count} max={size} />;
  if (size > MOST_MARKED_BOXES) return <>{describeValue(game, field, value)}</>;

  const symbols = field.marks ? symbolsOf(game, field.marks, value) : [];
  const words = field.marks
    ? describeValue(game, field, value) || "Unmarked"
    : `${count} of ${size}`;
  const boxes = Array.from({ length: size }, (_box, position) => position);
  return (
    <Box sx={{ display: "flex", flexWrap: "wrap", alignItems: "center", gap: 1 }}>
      <Box
        role="img"
        aria-label={`${label}: ${words}`}
        sx={{ display: "flex", flexWrap: "wrap", gap: "3px" }}
      >
        {boxes.map((position) => (
          <Box key={position} sx={{ ...BOX, ...(position < count && FILLED) }}>
            {symbols[position]}
          </Box>
        ))}
      </Box>
      <Typography aria-hidden variant="caption" sx={{ color: "text.secondary" }}>
        {words}
      </Typography>
    </Box>
  );
}
