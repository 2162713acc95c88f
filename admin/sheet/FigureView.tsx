import ExpandMore from "@mui/icons-material/ExpandMore";
import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { DerivedFigure, FigureResult } from "../../server/engine/index.ts";
import type { Visibility } from "../../server/engine/rules/platform.ts";
import { Gauge } from "./Gauge.tsx";
import { Labelled } from "./Labelled.tsx";
import { STAT_BLOCK, StatTile } from "./MapView.tsx";

interface Props {
  figure: FigureResult & Partial<DerivedFigure> & { hidden?: boolean };
  visibility?: Visibility;
}

const SUMMARY = {
  display: "flex",
  alignItems: "center",
  gap: 0.25,
  width: "fit-content",
  cursor: "pointer",
};

function Terms({ terms }: Pick<FigureResult, "terms">): ReactElement[] {
  return terms.map(({ id, label, value }, position) => (
    <Typography key={id} variant="caption" component="div" sx={{ color: "text.secondary" }}>
      <Box component="b" sx={{ display: "inline-block", minWidth: 26, color: "text.primary" }}>
        {value.toLocaleString("en", { signDisplay: position === 0 ? "auto" : "always" })}
      </Box>{" "}
      {label}
    </Typography>
  ));
}

/** A worked-out value, which opens into its terms. */
export function FigureView({ figure, visibility }: Props): ReactElement {
  const { label, value, terms, note, parts, out_of: max } = figure;
  if (parts) {
    return (
      <Labelled label={label} visibility={visibility} wide>
        <Box sx={STAT_BLOCK}>
          {parts.map((part) => (
            <StatTile key={part.id} row={part} value={part.text} />
          ))}
        </Box>
      </Labelled>
    );
  }
  const isProgress = typeof max === "number" && typeof value === "number";
  const shown = (
    <Typography component="span" sx={{ fontWeight: 650 }}>
      {figure.hidden ? "Hidden" : figure.text || "—"}
    </Typography>
  );
  return (
    <Labelled label={label} visibility={visibility} wide={isProgress}>
      {isProgress && <Gauge label={label} value={value} max={max} />}
      {terms.length === 0 && !isProgress && shown}
      {terms.length > 0 && (
        <Box component="details" sx={{ "&[open] svg": { transform: "rotate(180deg)" } }}>
          <Box
            component="summary"
            aria-label={`${label}: ${figure.text}. Show how it adds up`}
            sx={SUMMARY}
          >
            {shown}
            <ExpandMore className="no-print" sx={{ fontSize: 18, color: "text.secondary" }} />
          </Box>
          <Terms terms={terms} />
        </Box>
      )}
      {note && (
        <Typography variant="caption" component="div" sx={{ color: "text.secondary" }}>
          {note}
        </Typography>
      )}
    </Labelled>
  );
}
