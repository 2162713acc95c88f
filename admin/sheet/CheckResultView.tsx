import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { CheckResult, ShownResult } from "../../server/engine/index.ts";
import { RuleLink, StatusChip } from "../kit/index.ts";
import { Dice } from "./Dice.tsx";
import { FigureView } from "./FigureView.tsx";

const ROW = { display: "flex", flexWrap: "wrap", columnGap: 3, rowGap: 1 };

/** Any check's dice, outcome and figures, each of which opens into its arithmetic. */
export function CheckResultView({ result }: { result: CheckResult | ShownResult }): ReactElement {
  // What is empty or false says nothing, but what is withheld is shown to be so.
  const figures = result.figures.filter(
    (figure) =>
      ("hidden" in figure && figure.hidden) || (figure.text !== "" && figure.value !== false),
  );
  return (
    <Box
      sx={{
        display: "grid",
        gap: 1.25,
        p: 1.5,
        border: 1,
        borderColor: "divider",
        borderRadius: 1.25,
      }}
    >
      <Box sx={{ ...ROW, columnGap: 1, alignItems: "center" }}>
        <Typography variant="subtitle2">{result.label}</Typography>
        <RuleLink rule={`checks.${result.check}`} label={result.label} />
        {result.outcome_label && <StatusChip label={result.outcome_label} tone="primary" />}
      </Box>
      {result.dice.length > 0 && (
        <Box sx={ROW}>
          {result.dice.map((group) => (
            <Dice key={group.id} group={group} />
          ))}
        </Box>
      )}
      {figures.length > 0 && (
        <Box sx={ROW}>
          {figures.map((figure) => (
            <FigureView key={figure.id} figure={figure} />
          ))}
        </Box>
      )}
    </Box>
  );
}
