import { Box } from "@mui/material";
import type { ReactElement } from "react";
import type { PointBudget } from "../../server/engine/index.ts";
import { Meter } from "../kit/index.ts";

/** "Stat points: 143 of 150". One that must be spent exactly turns green when it is. */
export function Budgets({ budgets }: { budgets: PointBudget[] }): ReactElement {
  return (
    <Box
      sx={{
        display: "grid",
        columnGap: 2,
        rowGap: 1,
        gridTemplateColumns: "repeat(auto-fit, minmax(max(88px, 28%), 1fr))",
        "& > div": { minWidth: 0 },
        alignItems: "end",
      }}
    >
      {budgets.map(({ id, label, spent, limit, exact }) => (
        <Meter
          key={id}
          label={label}
          value={spent}
          max={limit}
          tone={exact && spent === limit ? "success" : "primary"}
        />
      ))}
    </Box>
  );
}
