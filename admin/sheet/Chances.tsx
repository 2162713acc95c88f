import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Chance } from "../../server/engine/encounters/index.ts";
import { Meter } from "../kit/index.ts";

const percent = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

interface Props {
  chances: Chance[];
  title?: string;
}

export function Chances({ chances, title = "Your chances" }: Props): ReactElement | null {
  if (chances.length === 0) return null;
  return (
    <Box sx={{ mt: 2.5, display: "grid", gap: 1 }}>
      <Typography variant="subtitle2" component="p">
        {title}
      </Typography>
      {chances.map(({ id, label, chance }) => (
        <Meter
          key={id}
          label={label}
          value={chance}
          max={1}
          text={chance > 0 && chance < 0.001 ? "Under 0.1%" : percent.format(chance)}
        />
      ))}
    </Box>
  );
}
