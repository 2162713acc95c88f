import { Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import type { Scene } from "../../server/features/scenes/api.ts";
import { ActionButton, ActionButtons } from "../actions/index.ts";
import { type Column, RelativeTime, ResourceList, useGame } from "../kit/index.ts";
import { DiscordLink } from "./DiscordLink.tsx";
import { ScenesHeader } from "./ScenesHeader.tsx";
import { castOf } from "./words.ts";

const COLUMNS: Column<Scene>[] = [
  { label: "Characters", render: castOf },
  {
    label: "Summary",
    render: ({ summary, url }) => (
      <>
        <Typography variant="body2" sx={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}>
          {summary}
        </Typography>
        <DiscordLink url={url} />
      </>
    ),
  },
  {
    label: "Submitted",
    sort: "created_at",
    render: (scene) => <RelativeTime at={scene.created_at} />,
  },
  {
    label: "",
    render: (scene) => (
      <ActionButtons
        resource="scenes"
        record={scene}
        only={["approve", "reject"]}
        size="small"
        subject={castOf(scene)}
      />
    ),
  },
];

/** Acts on those of the ticked scenes that allow it, and says how many that is. */
function bulkActions(scenes: Scene[], clear: () => void): ReactNode {
  return (["approve", "reject"] as const).map((name) => {
    const offers = scenes.flatMap(({ id, actions }) =>
      actions.filter((offer) => offer.name === name).map((offer) => ({ ...offer, id })),
    );
    const ids = offers.filter(({ blocked }) => !blocked).map(({ id }) => id);
    return (
      <ActionButton
        key={name}
        resource="scenes"
        name={`${name}_many`}
        ids={ids}
        label={`${offers[0]?.label} ${ids.length}`}
        blocked={ids.length === 0 ? offers[0]?.blocked : null}
        button={{ size: "small" }}
        onDone={clear}
      />
    );
  });
}

export default function ReviewQueue(): ReactElement {
  const game = useGame();
  return (
    <>
      <ScenesHeader tab="review" />
      <ResourceList
        resource="scenes"
        sort={{ field: "created_at", order: "ASC" }}
        filter={{ game: game.id, status: "pending" }}
        defaultFilters={{ confirmed: true }}
        filters={[
          {
            source: "confirmed",
            label: "Confirmed by",
            choices: [
              { id: true, label: "Everyone" },
              { id: false, label: "Only some" },
            ],
          },
        ]}
        columns={COLUMNS}
        rowLink={({ id }) => `/scenes/${id}/show`}
        bulkActions={bulkActions}
        empty={{
          title: "Nothing to review",
          hint: "A scene arrives here once all of its players have confirmed it.",
        }}
      />
    </>
  );
}
