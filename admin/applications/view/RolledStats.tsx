import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { RolledStat } from "../../../server/engine/index.ts";
import { SectionCard } from "../../kit/index.ts";
import { Dice } from "../../sheet/index.ts";

const TILES = { display: "flex", flexWrap: "wrap", gap: 3 };

export function RolledStats({ rolled }: { rolled: RolledStat[] }): ReactElement | null {
  if (rolled.length === 0) return null;
  return (
    <SectionCard title="Rolled stats">
      <Box sx={TILES}>
        {rolled.map(({ path, label, value, dice }) => (
          <div key={path.join(".")}>
            <Typography variant="subtitle2" component="p">
              {label} {value}
            </Typography>
            {dice.map((group) => (
              <Dice key={group.id} group={group} />
            ))}
          </div>
        ))}
      </Box>
    </SectionCard>
  );
}
