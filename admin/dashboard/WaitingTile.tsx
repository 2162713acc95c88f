import ChevronRight from "@mui/icons-material/ChevronRight";
import { Box, Card, CardActionArea, Typography } from "@mui/material";
import type { ReactElement } from "react";
import { Link } from "react-router-dom";
import { gameIdOf } from "../../server/engine/groups.ts";
import type { WaitingItem } from "../../server/runtime/api.ts";
import { RelativeTime, useRules } from "../kit/index.ts";
import { useGameChoice } from "../kit/use-rules.ts";
import { gameNames } from "./game-names.ts";

export function WaitingTile({ item }: { item: WaitingItem }): ReactElement {
  const accent = item.tone === "warning" ? "warning.main" : "primary.main";
  const names = gameNames(useRules(), item.games);
  const { game, choose } = useGameChoice();

  /** A list shows the chosen game only, and would otherwise open empty. */
  function followGame(): void {
    const games = item.games?.map(gameIdOf) ?? [];
    const [first] = games;
    if (first && !games.includes(game?.id ?? "")) choose(first);
  }

  return (
    <Card sx={{ borderLeft: 4, borderLeftColor: accent }}>
      <CardActionArea
        component={Link}
        to={item.link}
        onClick={followGame}
        sx={{
          display: "flex",
          gap: 2,
          p: 2,
          height: "100%",
          "&.Mui-focusVisible": { outlineOffset: -3 },
        }}
      >
        {item.count !== undefined && (
          <Typography sx={{ color: accent, fontSize: "2rem", fontWeight: 700, lineHeight: 1 }}>
            {item.count}
          </Typography>
        )}
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography variant="subtitle2">{item.label}</Typography>
          <Typography variant="body2" sx={{ color: "text.secondary" }}>
            {item.detail}
            {item.detail && item.since && " · "}
            {item.since && !item.detail && (item.count ?? 0) > 1 && "The oldest: "}
            {item.since && <RelativeTime at={item.since} />}
          </Typography>
          {names && (
            <Typography
              variant="caption"
              component="p"
              sx={{ mt: 0.25, color: "text.secondary", fontWeight: 600 }}
            >
              {names}
            </Typography>
          )}
        </Box>
        <ChevronRight sx={{ color: "text.secondary" }} />
      </CardActionArea>
    </Card>
  );
}
