import { Typography } from "@mui/material";
import type { ReactElement } from "react";
import type { Scene, SceneStatus as Status } from "../../server/features/scenes/api.ts";
import { type Column, humanize, RelativeTime, ResourceList, useGame } from "../kit/index.ts";
import { SceneStatus } from "./SceneStatus.tsx";
import { ScenesHeader } from "./ScenesHeader.tsx";
import { ThisWeek } from "./ThisWeek.tsx";
import { castOf, formatDate } from "./words.ts";

const STATUSES: Status[] = ["pending", "approved", "rejected", "withdrawn"];

const TWO_LINES = {
  display: "-webkit-box",
  WebkitBoxOrient: "vertical",
  WebkitLineClamp: 2,
  overflow: "hidden",
  overflowWrap: "anywhere",
  maxWidth: 460,
  color: "text.secondary",
};

const COLUMNS: Column<Scene>[] = [
  { label: "Characters", render: castOf },
  {
    label: "Summary",
    phone: "hidden",
    render: ({ summary }) => (
      <Typography variant="body2" sx={TWO_LINES}>
        {summary}
      </Typography>
    ),
  },
  {
    label: "Played",
    sort: "played_at",
    render: ({ played_on, played_at }) =>
      played_on ? formatDate(played_on) : <RelativeTime at={played_at} />,
  },
  {
    label: "Status",
    sort: "status",
    phone: "badge",
    render: (scene) => <SceneStatus scene={scene} />,
  },
];

export default function SceneList(): ReactElement {
  const game = useGame();
  return (
    <>
      <ScenesHeader tab="all" />
      <ThisWeek game={game} />
      <ResourceList
        resource="scenes"
        sort={{ field: "played_at", order: "DESC" }}
        filter={{ game: game.id }}
        search="Search the summaries"
        filters={[
          {
            source: "status",
            label: "Status",
            choices: STATUSES.map((id) => ({ id, label: humanize(id) })),
          },
          {
            source: "character_id",
            label: "Character",
            resource: "characters",
            filter: { game: game.id },
          },
        ]}
        columns={COLUMNS}
        rowLink={({ id }) => `/scenes/${id}/show`}
        empty={{
          title: "No scenes yet",
          hint: "Play one on Discord with another player, then submit its link here.",
        }}
      />
    </>
  );
}
