import { Tab, Tabs } from "@mui/material";
import type { ReactElement } from "react";
import { useCanAccess } from "react-admin";
import { Link } from "react-router-dom";
import { needs, PageHeader, useGame } from "../kit/index.ts";
import { SubmitScene } from "./SubmitScene.tsx";
import { inCurrency } from "./words.ts";

export function ScenesHeader({ tab }: { tab: "all" | "review" }): ReactElement {
  const game = useGame();
  const { canAccess: reviews } = useCanAccess(needs("scenes.review"));
  const { scenes } = game;
  const terms = scenes
    ? `An approved scene pays each character ${inCurrency(game, scenes.reward)}, up to ${inCurrency(game, scenes.weekly_cap)} a week.`
    : `${game.label} has no weekly scenes.`;
  return (
    <>
      <PageHeader title="Scenes" subtitle={terms} actions={<SubmitScene game={game} />} />
      {reviews && (
        <Tabs value={tab} sx={{ mt: -1, mb: 2 }}>
          <Tab component={Link} to="/scenes" value="all" label="All scenes" />
          <Tab component={Link} to="/scenes/review" value="review" label="To review" />
        </Tabs>
      )}
    </>
  );
}
