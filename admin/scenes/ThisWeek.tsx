import { Box } from "@mui/material";
import type { ReactElement } from "react";
import type { Game } from "../../server/engine/index.ts";
import { formatDateTime, Meter, SectionCard, useApi } from "../kit/index.ts";
import { inCurrency } from "./words.ts";

const COLUMNS = "repeat(auto-fill, minmax(min(240px, 100%), 1fr))";

export function ThisWeek({ game }: { game: Game }): ReactElement | null {
  const { data } = useApi("/scene_week", { game: game.id }, { enabled: Boolean(game.scenes) });
  if (!data?.characters.length) return null;
  return (
    <SectionCard
      title="Your week"
      subtitle={`It ends ${formatDateTime(data.ends_at)}, your time. A scene counts in the week it was played.`}
      sx={{ mb: 2 }}
    >
      <Box sx={{ display: "grid", columnGap: 4, rowGap: 2, gridTemplateColumns: COLUMNS }}>
        {data.characters.map(({ character_id, name, claimed, remaining }) => (
          <Meter
            key={character_id}
            label={name}
            value={claimed}
            max={data.cap}
            text={`${remaining} of ${inCurrency(game, data.cap)} left`}
          />
        ))}
      </Box>
    </SectionCard>
  );
}
