import { Typography } from "@mui/material";
import type { ReactElement, ReactNode } from "react";
import { SelectInput, useListContext } from "react-admin";
import type { Scene } from "../../server/features/scenes/api.ts";
import { ActionButton, ActionButtons } from "../actions/index.ts";
import { RelativeTime, useGame } from "../kit/index.ts";
import { Column, ListFrame, Table } from "../lists/index.ts";
import { DiscordLink } from "./DiscordLink.tsx";
import { ScenesHeader } from "./ScenesHeader.tsx";
import { castOf } from "./words.ts";

const CONFIRMED = { confirmed: true };
const CONFIRMERS = [
  { id: true, label: "Everyone" },
  { id: false, label: "Only some" },
];

const Col = Column<Scene>;

/** Acts on those of the ticked scenes that allow it, and says how many that is. */
function Decisions(): ReactNode {
  const { data = [], selectedIds, onUnselectItems } = useListContext<Scene>();
  const scenes = data.filter(({ id }) => selectedIds.includes(id));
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
        onDone={() => onUnselectItems()}
      />
    );
  });
}

export default function ReviewQueue(): ReactElement {
  const game = useGame();
  return (
    <>
      <ScenesHeader tab="review" />
      <ListFrame
        resource="scenes"
        sort={{ field: "created_at", order: "ASC" }}
        filter={{ game: game.id, status: "pending" }}
        storeKey="scenes.review"
        filterDefaultValues={CONFIRMED}
        filters={[
          <SelectInput
            key="confirmed"
            source="confirmed"
            label="Confirmed by"
            choices={CONFIRMERS}
            alwaysOn
          />,
        ]}
      >
        <Table
          empty={{
            title: "Nothing to review",
            hint: "A scene arrives here once all of its players have confirmed it.",
          }}
          usualFilters={CONFIRMED}
          bulkActions={<Decisions />}
        >
          <Col label="Characters" render={castOf} to={({ id }) => `/scenes/${id}/show`} />
          <Col
            label="Summary"
            render={({ summary, url }) => (
              <>
                <Typography
                  variant="body2"
                  sx={{ whiteSpace: "pre-line", overflowWrap: "anywhere" }}
                >
                  {summary}
                </Typography>
                <DiscordLink url={url} />
              </>
            )}
          />
          <Col
            label="Submitted"
            source="created_at"
            render={(scene) => <RelativeTime at={scene.created_at} />}
          />
          <Col
            render={(scene) => (
              <ActionButtons
                resource="scenes"
                record={scene}
                only={["approve", "reject"]}
                size="small"
                subject={castOf(scene)}
              />
            )}
          />
        </Table>
      </ListFrame>
    </>
  );
}
