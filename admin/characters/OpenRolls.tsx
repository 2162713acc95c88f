import { Box, Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Roll } from "../../server/features/characters/api.ts";
import { EmptyState, Loaded, RelativeTime, SectionCard, StatusChip, useApi } from "../kit/index.ts";
import { RollView } from "../ledger/RollView.tsx";
import type { TabProps } from "./tab-props.ts";

const SHOWN = 10;

function Entry({ roll }: { roll: Roll }): ReactElement {
  return (
    <Box sx={{ display: "grid", gap: 0.75 }}>
      <Typography variant="subtitle2">
        {roll.summary} {roll.rerolled_by_id && <StatusChip label="Re-rolled" />}{" "}
        {roll.reversed && <StatusChip label="Reversed" tone="warning" />}
      </Typography>
      <Typography variant="caption" sx={{ color: "text.secondary" }}>
        <RelativeTime at={roll.created_at} />
      </Typography>
      <RollView roll={roll} />
    </Box>
  );
}

/** What the other players see of a character's play. */
export function OpenRolls({ character }: TabProps): ReactElement {
  const query = useApi("/rolls", {
    filter: { character_id: character.id },
    range: [0, SHOWN - 1],
  });
  return (
    <SectionCard title="Latest rolls">
      <Loaded query={query}>
        {(rolls) => (
          <Box sx={{ display: "grid", gap: 3 }}>
            {rolls.length === 0 && (
              <EmptyState title="No rolls yet" hint="Keep this open to see them as they fall." />
            )}
            {rolls.map((roll) => (
              <Entry key={roll.id} roll={roll} />
            ))}
          </Box>
        )}
      </Loaded>
    </SectionCard>
  );
}
